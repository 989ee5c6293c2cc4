// Chrome before 108 has no `dvh`, and its `vh` counts the space behind the address bar.
if (!CSS.supports('height', '1dvh')) {
  const measure = () =>
    document.documentElement.style.setProperty('--screen-height', `${innerHeight}px`);
  addEventListener('resize', measure);
  measure();
}
