// Starts a page that was written to a file, and follows `whorl preview --watch`.

/** Milliseconds between looks for a new revision, while a watch runs and after it has ended. */
const LIVE_INTERVAL = 80;
const IDLE_INTERVAL = 1000;

/** A page opened from a file cannot fetch, but it can load scripts. The watch keeps two of them beside it. */
async function follow({ revision, revisionScript, contentScript }) {
  let announced = revision;
  window.whorlWatch = {
    announce: (newest) => (announced = newest),
    receive(received, content) {
      revision = received;
      show(content);
    },
  };
  const load = (name) =>
    new Promise((resolve) => {
      const script = element("script");
      script.onload = script.onerror = (event) => {
        script.remove();
        resolve(event.type === "load");
      };
      // The query defeats the cache.
      script.src = `${encodeURIComponent(name)}?${Date.now()}`;
      document.head.append(script);
    });
  for (;;) {
    const isLive = await load(revisionScript);
    if (isLive && announced !== revision) await load(contentScript);
    setText(byID("status"), isLive ? "Watching" : "No longer watching");
    byID("status").classList.toggle("live", isLive);
    await new Promise((resolve) => setTimeout(resolve, isLive ? LIVE_INTERVAL : IDLE_INTERVAL));
  }
}

// An SVG's timeline starts when its document has loaded, and cannot be sought reliably before.
addEventListener("load", () => {
  show(JSON.parse(byID("content").textContent));
  addEventListener("keydown", handleKey);
  const watch = JSON.parse(byID("watch").textContent);
  if (watch) follow(watch);
});
