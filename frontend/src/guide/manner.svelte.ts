/** How the guide treats whoever holds the device. */
export const manner = $state({ readsAloud: false, pointsUnasked: true });
