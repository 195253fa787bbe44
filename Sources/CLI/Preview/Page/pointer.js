// Shows where on the canvas the pointer is, and the id of the node there. An SVG holds no node's id, so the server
// finds it in the exact motion.

/** Milliseconds between questions about a node. The picture may move under a pointer that rests. */
const POINTING_INTERVAL = 80;

/** `picture` holds the SVG in its shadow. `findNode` takes a point of the canvas, and promises an id. */
function followPointer(picture, readout, findNode) {
  const [place, node] = readout.children;
  /** The pointer's last event, while it is over the picture. */
  let pointer;
  let isAsking = false;

  /** Shows the pointer's place on the canvas and returns it, unless the pointer is elsewhere. */
  function showPlace() {
    const svg = picture.shadowRoot.firstChild;
    readout.hidden = true;
    if (!pointer || !svg) return;

    const { x, y } = new DOMPoint(pointer.clientX, pointer.clientY).matrixTransform(svg.getScreenCTM().inverse());
    const { width, height } = svg.viewBox.baseVal;
    if (x < 0 || y < 0 || x > width || y > height) return;
    readout.hidden = false;
    setText(place, `${Math.round(x)}, ${Math.round(y)}`);
    return [x, y];
  }

  async function keepAsking() {
    isAsking = true;
    for (let point = showPlace(); point; point = showPlace()) {
      setText(node, await findNode(point).catch(() => ""));
      await new Promise((resolve) => setTimeout(resolve, POINTING_INTERVAL));
    }
    setText(node, "");
    isAsking = false;
  }

  picture.onpointermove = picture.onpointerdown = (event) => {
    pointer = event;
    if (showPlace() && !isAsking) keepAsking();
  };
  picture.onpointerleave = () => {
    pointer = undefined;
    showPlace();
  };
}
