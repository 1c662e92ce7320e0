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
    moment: () => Number(Site.param("moment")),
    /** Draws one page of items in #list, and the links to the others in #pager. */
    paged(items, size, draw, [previous, next] = ["Previous", "Next"]) {
      const page = Number(Site.param("page") || 1);
      const last = Math.ceil(items.length / size);
      const link = (to, text) => (to < 1 || to > last || to === page ? `<span class="muted">${text}</span>` : `<a href="?page=${to}">${text}</a>`);
      $("#list").innerHTML = items.slice((page - 1) * size, page * size).map(draw).join("");
      $("#pager").innerHTML = [link(page - 1, previous), ...Array.from({ length: last }, (_, i) => link(i + 1, i + 1)), link(page + 1, next)].join(" ");
    },
    open(element) { layer = element; element.hidden = false; },
    close() { layer.hidden = true; layer = null; },
  };
})();
