/** Whether and how this browser can put the app on the home screen. */

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

class Installation {
  readonly done = matchMedia('(display-mode: standalone)').matches;
  /** An iPad calls itself a Macintosh, but no Mac has a touch screen. */
  readonly onIos =
    /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  readonly possible = !this.done && (isSecureContext || this.onIos);
  /** Chromium's offer to install, which comes once, soon after the page has loaded. */
  offer = $state.raw<InstallOffer | null>(null);

  keep = (offer: Event): void => {
    offer.preventDefault();
    this.offer = offer as InstallOffer;
  };

  accept = (): void => {
    void this.offer?.prompt();
    this.offer = null;
  };
}

export const installation = new Installation();

addEventListener('beforeinstallprompt', installation.keep);
