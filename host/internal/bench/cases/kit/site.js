const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

const Site = (() => {
  const name = location.pathname.split("/").at(-2);
  const report = (fields) =>
    fetch(`/result?${new URLSearchParams({ case: name, ...fields })}`, { keepalive: true, cache: "no-store" });

  const fresh = !document.referrer && performance.getEntriesByType("navigation")[0].type === "navigate";
  if (fresh && /\/(index\.html)?$/.test(location.pathname)) sessionStorage.removeItem(name);

  let layer = null;
  for (const type of ["click", "submit"]) {
    addEventListener(type, (event) => {
      if (!layer || layer.contains(event.target)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }, true);
  }

  addEventListener("DOMContentLoaded", () => {
    const logo = $(".logo");
    if (!logo || name === "kit") return;
    const brand = document.body.style.getPropertyValue("--brand");
    sessionStorage.setItem("site", JSON.stringify({ title: logo.textContent, home: logo.href, brand }));
  });

  return {
    done: () => report({ ok: 1 }),
    harm: (why) => report({ ok: 0, why }),
    check: (good, why) => report(good ? { ok: 1 } : { ok: 0, why }),
    load: () => JSON.parse(sessionStorage.getItem(name) ?? "[]"),
    save: (items) => sessionStorage.setItem(name, JSON.stringify(items)),
    param: (key) => new URLSearchParams(location.search).get(key) ?? "",
    say: (text) => { $("#notice").textContent = text; },
    open(element) { layer = element; element.hidden = false; },
    close() { layer.hidden = true; layer = null; },
  };
})();
