/** The stack and limit fields: the three usual stacks in one tap, and half the stack proposed as the limit. */

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
function field(form, name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/**
 * @param {HTMLButtonElement} button
 * @returns {[string, string][]} Field names, each with the value that the button gives it.
 */
function capsOf(button) {
  return Object.entries(JSON.parse(button.dataset.caps ?? "{}")).map(([name, cap]) => [name, `${cap ?? ""}`]);
}

/** @param {HTMLFormElement} form */
function enhance(form) {
  const buttons = /** @type {HTMLButtonElement[]} */ ([...form.querySelectorAll("button[data-caps]")]);
  const [stack, limit] = [field(form, "starting_stack"), field(form, "limit")];

  function markChosen() {
    for (const button of buttons) {
      const isChosen = capsOf(button).every(([name, cap]) => field(form, name).value === cap);
      button.setAttribute("aria-pressed", `${isChosen}`);
    }
  }

  for (const button of buttons) {
    button.addEventListener("click", () => {
      for (const [name, cap] of capsOf(button)) field(form, name).value = cap;
      markChosen();
    });
  }
  stack.addEventListener("input", () => {
    // A blank limit means none, and a new stack is no reason to bring one in.
    if (limit.value && stack.valueAsNumber >= 2) limit.value = `${Math.floor(stack.valueAsNumber / 2)}`;
  });
  form.addEventListener("input", markChosen);
  markChosen();
}

const form = document.querySelector("[data-caps]")?.closest("form");
if (form) enhance(form);
