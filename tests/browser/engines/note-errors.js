/** Runs first in every page. The errors are kept in the tab's storage, so that they outlast their page. */
{
  const note = (error) => {
    const earlier = JSON.parse(sessionStorage.getItem("uncaught") ?? "[]");
    sessionStorage.setItem("uncaught", JSON.stringify([...earlier, `${location.pathname}: ${error}`]));
  };
  addEventListener("error", ({ message, filename, lineno }) => note(`${message} (${filename}:${lineno})`));
  // Firefox rejects the imports and requests that are under way when a page is left.
  let isLeaving = false;
  for (const type of ["beforeunload", "pageshow"])
    addEventListener(type, () => {
      isLeaving = type === "beforeunload";
    });
  addEventListener("unhandledrejection", ({ reason }) => isLeaving || note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(`broke ${violatedDirective}`));
}
