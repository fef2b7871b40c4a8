/**
 * Hit-tests the controls of the dialog on top, or of the page. A control may lie under a sticky bar, so long
 * as scrolling brings it out.
 */
// biome-ignore lint/correctness/noUnusedVariables: browser.py calls it in the page.
function hitTestControls() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [...scope.querySelectorAll("button, a[href], input, select, textarea, summary")].filter(
    // What is there only for screen readers is clipped away.
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) && getComputedStyle(control).clipPath === "none",
  );
  const describe = (element) =>
    `${element.localName}.${element.classList[0] ?? ""} "${(element.ariaLabel ?? element.textContent).trim()}"`;

  // The middle, and a point towards each edge. Corners are left out, since they are round.
  const SPOTS = [
    [0.5, 0.5],
    [0.15, 0.5],
    [0.85, 0.5],
    [0.5, 0.15],
    [0.5, 0.85],
  ];
  const coverOf = (control) => {
    const [{ x, y, width, height }] = control.getClientRects();
    const hits = SPOTS.map(([across, down]) =>
      document.elementFromPoint(x + across * width, y + down * height),
    );
    return hits.find((hit) => !control.contains(hit));
  };

  const covered = controls.flatMap((control) => {
    if (coverOf(control) === undefined) return [];
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const cover = coverOf(control);
    if (cover === undefined) return [];
    return `${describe(control)} is ${cover ? `under ${describe(cover)}` : "off the screen"}`;
  });
  return { count: controls.length, covered };
}
