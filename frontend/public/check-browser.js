// Tells a browser that is too old for the app so. It must run in any, so it is written in ES5.
(function () {
  var fit =
    window.HTMLDialogElement &&
    Array.prototype.findLast &&
    Intl.supportedValuesOf &&
    CSS.supports('scale', '1');
  if (fit) return;
  document.body.removeChild(document.getElementById('app'));
  document.getElementById('too-old').removeAttribute('hidden');
})();
