// This runs before the page's own scripts, in the copy that is checked. WebKit's driver can neither read the console
// nor answer the question of where to save a file, so the page keeps its errors and its downloads for the check.

/** Errors are kept in the tab's storage, so that a reload loses none. */
function note(error) {
  const earlier = JSON.parse(sessionStorage.getItem("errors") ?? "[]");
  sessionStorage.setItem("errors", JSON.stringify([...earlier, `${error} ${error?.stack ?? ""}`]));
}

addEventListener("error", (event) => note(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective} refused ${event.blockedURI}`));
console.error = (...words) => note(words.join(" "));

const { createObjectURL } = URL;
const blobs = new Map();
URL.createObjectURL = (blob) => {
  const address = createObjectURL(blob);
  blobs.set(address, blob);
  return address;
};

HTMLAnchorElement.prototype.click = function () {
  if (this.download) globalThis.downloaded = blobs.get(this.href);
  else HTMLElement.prototype.click.call(this);
};
