// The gallery: a moving picture of each scene, which leads to its controls.

function showGallery(scenes) {
  const tiles = scenes.map(({ address, source }) => {
    const tile = Object.assign(element("a"), { href: address });
    tile.append(Object.assign(element("img"), { alt: "", loading: "lazy" }), element("b", source));
    return tile;
  });
  function showPictures() {
    const name = settings.isDark ? "dark.svg" : "light.svg";
    for (const tile of tiles) tile.firstChild.src = tile.href + name;
  }

  showPictures();
  form.addEventListener("change", showPictures);
  document.body.classList.add("shows-gallery");
  byID("scenes").className = "gallery";
  byID("scenes").append(...tiles);
}
