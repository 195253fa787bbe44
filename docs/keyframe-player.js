// A reference player for Whorl's keyframe JSON, version 1, on the HTML canvas. keyframes.md describes the format.
// It trusts its file to be valid, which `whorl validate` checks.
globalThis.WhorlPlayer = (() => {
  "use strict";
  const features = [
    "gradient", "angularGradient", "highlight", "blend", "blendModes", "dash", "animatedDash", "trimOffset", "matrix", "image",
    "clip", "mask", "groupOpacity", "groupBlend",
  ];
  const featuresThatNeedFilters = ["blur", "groupBlur", "shadow"];

  // Properties

  const mix = (a, b, by) => (Array.isArray(a) ? a.map((item, i) => mix(item, b[i], by)) : a + (b - a) * by);

  function ease([x1, y1, x2, y2], x) {
    const bezier = (first, second, u) => 3 * u * (1 - u) * ((1 - u) * first + u * second) + u ** 3;
    let u = 0.5;
    for (let step = 0.25; step > 1e-10; step /= 2) u += bezier(x1, x2, u) < x ? step : -step;
    return bezier(y1, y2, u);
  }

  // The value of a property. `blend` interpolates between the values of two keys.
  function read(property, time, blend = mix) {
    if (!Array.isArray(property.keys)) return blend(property, property, 0);
    const t = (time + 1e-9) % (property.period ?? Infinity);
    const index = property.keys.findLastIndex(key => key.t <= t);
    const key = property.keys[Math.max(index, 0)], next = property.keys[index + 1];
    if (index < 0 || !next || key.ease === "hold") return blend(key.v, key.v, 0);
    const x = Math.max(t - 1e-9 - key.t, 0) / (next.t - key.t);
    return blend(key.v, next.v, key.ease && x > 0 ? ease(key.ease, x) : x);
  }

  // Outlines, as lists of { closed, points }

  function ellipse([width, height]) {
    const step = Math.PI / 4, handle = (4 / 3) * Math.tan(step / 4);
    const point = (angle, ahead) => [
      ((Math.cos(angle) - ahead * Math.sin(angle)) * width) / 2,
      ((Math.sin(angle) + ahead * Math.cos(angle)) * height) / 2,
    ];
    const points = point(0, 0);
    for (let i = 1; i <= 8; i++) {
      points.push(...point((i - 1) * step, handle), ...point(i * step, -handle), ...point(i * step, 0));
    }
    return [{ closed: true, points }];
  }

  function toPath2D(contours) {
    const path = new Path2D();
    for (const { closed, points } of contours) {
      path.moveTo(points[0], points[1]);
      // A canvas draws no caps on a contour of no length.
      if ((closed || points.length > 2) && points.every((number, i) => number === points[i % 2])) {
        path.lineTo(points[0] + 1e-4 + Math.abs(points[0]) * 1e-6, points[1]);
        continue;
      }
      for (let i = 2; i < points.length; i += 6) path.bezierCurveTo(...points.slice(i, i + 6));
      if (closed) path.closePath();
    }
    return path;
  }

  // A cubic's blossom: (u, u, u) is its point at u; (a, a, b) and (a, b, b) are the handles of its part from a to b.
  const blossom = (cubic, ...parameters) =>
    parameters.reduce((points, u) => points.slice(1).map((point, i) => mix(points[i], point, u)), cubic)[0];

  // A contour's cubics, each with the distance along the whole outline at 64 even steps of its parameter.
  function measure({ closed, points }, distance) {
    const [start, end] = [points.slice(0, 2), points.slice(-2)];
    const all = closed ? [...points, ...end, ...start, ...start] : points, cubics = [];
    for (let i = 0; i + 2 < all.length; i += 6) {
      const cubic = [0, 2, 4, 6].map(offset => all.slice(i + offset, i + offset + 2)), marks = [distance];
      for (let step = 1, last = cubic[0]; step <= 64; step++) {
        const point = blossom(cubic, step / 64, step / 64, step / 64);
        marks.push((distance += Math.hypot(point[0] - last[0], point[1] - last[1])));
        last = point;
      }
      cubics.push({ cubic, marks });
    }
    return { cubics, end: distance };
  }

  function parameterAt(marks, distance) {
    const i = marks.findIndex(mark => mark >= distance);
    return i < 0 ? 1 : i === 0 ? 0 : (i - (marks[i] - distance) / (marks[i] - marks[i - 1])) / 64;
  }

  function trim(contours, start, end) {
    let total = 0;
    const measured = contours.map(contour => {
      const from = total, { cubics, end: to } = measure(contour, from);
      total = to;
      return { contour, cubics, from, to };
    });
    const low = start * total, high = end * total;
    return measured.flatMap(({ contour, cubics, from, to }) => {
      if (from >= low && to <= high) return [contour];
      const points = cubics.filter(({ marks }) => marks[64] > low && marks[0] < high).flatMap(({ cubic, marks }, i) => {
        const a = parameterAt(marks, low), b = parameterAt(marks, high);
        return [[a, a, a], [a, a, b], [a, b, b], [b, b, b]].slice(i ? 1 : 0).flatMap(u => blossom(cubic, ...u));
      });
      return points.length ? [{ closed: false, points }] : [];
    });
  }

  // What passes the outline's end comes in again at its start. On one closed contour, a solid line runs on through that.
  function trimWithOffset(contours, start, end, offset, isDashed) {
    const first = start + offset - Math.floor(start + offset), last = first + end - start;
    const before = trim(contours, first, Math.min(last, 1)), after = last > 1 ? trim(contours, 0, last - 1) : [];
    const joins = !isDashed && contours.length === 1 && contours[0].closed && before.length && after.length;
    return joins ? [{ closed: false, points: [...before[0].points, ...after[0].points.slice(2)] }] : [...before, ...after];
  }

  // Drawing

  const color = ([red, green, blue, alpha]) => `rgb(${red * 255} ${green * 255} ${blue * 255} / ${alpha})`;

  function style(context, paint, time) {
    if (!paint.type) return color(read(paint, time));
    const start = read(paint.start, time), end = read(paint.end, time);
    const across = end[0] - start[0], down = end[1] - start[1];
    const [length, angle] = paint.highlight ?? [0, 0], radius = Math.hypot(across, down);
    const heading = Math.atan2(down, across) + angle * Math.PI / 180;
    const first = [start[0] + length * radius * Math.cos(heading), start[1] + length * radius * Math.sin(heading)];
    const gradient =
      paint.type === "linear" ? context.createLinearGradient(...start, ...end)
      : paint.type === "radial" ? context.createRadialGradient(...first, 0, ...start, radius)
      : context.createConicGradient(Math.atan2(down, across), ...start);
    for (const [offset, ...channels] of read(paint.stops, time)) gradient.addColorStop(offset, color(channels));
    return gradient;
  }

  function drawShape(context, file, node, time) {
    const get = (name, fallback) => read(node[name] ?? fallback, time);
    const blendPaths = (a, b, by) =>
      file.paths[a].map(({ closed, points }, i) => ({ closed, points: mix(points, file.paths[b][i].points, by) }));
    const contours =
      node.type === "path" ? read(node.path, time, blendPaths) : node.type === "ellipse" ? ellipse(get("size")) : [];
    const outline = toPath2D(contours);
    if (node.type === "rect") {
      const [width, height] = get("size");
      outline.roundRect(-width / 2, -height / 2, width, height, get("cornerRadius", 0));
    }
    if (node.fill) {
      context.fillStyle = style(context, node.fill, time);
      context.fill(outline, node.fillRule ?? "nonzero");
    }
    const lineWidth = get("lineWidth", 1), start = get("trimStart", 0), end = get("trimEnd", 1);
    if (!node.stroke || lineWidth <= 0 || start >= end) return;
    const { lineCap = "butt", lineJoin = "miter", miterLimit = 10 } = node, dash = get("dash", []);
    Object.assign(context, { lineWidth, lineCap, lineJoin, miterLimit, lineDashOffset: get("dashOffset", 0) });
    context.setLineDash(dash);
    context.strokeStyle = style(context, node.stroke, time);
    const isWhole = start === 0 && end === 1;
    context.stroke(isWhole ? outline : toPath2D(trimWithOffset(contours, start, end, get("trimOffset", 0), dash.length)));
  }

  // Surfaces, on which a node is drawn whole before it is blurred, shadowed, masked, faded or blended

  // A clear surface with the context's transform, and a margin of device pixels on each side.
  function surfaceFor(context, margin = 0) {
    const { width, height } = context.canvas;
    const surface = new OffscreenCanvas(width + 2 * margin, height + 2 * margin).getContext("2d");
    surface.setTransform(new DOMMatrix().translate(margin, margin).multiply(context.getTransform()));
    return surface;
  }

  // Draws one surface on another, pixel for pixel, with some of the context's settings changed.
  function stamp(context, surface, settings, x = 0, y = 0) {
    context.save();
    context.resetTransform();
    Object.assign(context, { globalAlpha: 1 }, settings);
    context.drawImage(surface.canvas, x, y);
    context.restore();
  }

  function blurred(surface, sigma) {
    const result = surfaceFor(surface);
    stamp(result, surface, { filter: `blur(${sigma}px)` });
    return result;
  }

  function addShadow(surface, { sigma, shift, tint }) {
    const shadow = blurred(surface, sigma);
    shadow.resetTransform();
    Object.assign(shadow, { globalCompositeOperation: "source-in", fillStyle: tint });
    shadow.fillRect(0, 0, shadow.canvas.width, shadow.canvas.height);
    stamp(surface, shadow, { globalCompositeOperation: "destination-over" }, shift.x, shift.y);
  }

  function applyMask(surface, file, { nodes, channel, inverted }, time) {
    const mask = surfaceFor(surface);
    for (const node of nodes) drawNode(mask, file, node, time);
    if (channel === "luminance") {
      const pixels = mask.getImageData(0, 0, mask.canvas.width, mask.canvas.height), { data } = pixels;
      for (let i = 0; i < data.length; i += 4) {
        data[i + 3] *= (0.2125 * data[i] + 0.7154 * data[i + 1] + 0.0721 * data[i + 2]) / 255;
      }
      mask.putImageData(pixels, 0, 0);
    }
    stamp(surface, mask, { globalCompositeOperation: inverted ? "destination-out" : "destination-in" });
  }

  // Nodes

  // The decoded images of each file that has been loaded.
  const images = new WeakMap();

  function drawContent(context, file, node, time) {
    context.save();
    if (node.clip !== undefined) context.clip(toPath2D(file.paths[node.clip]), node.clipRule ?? "nonzero");
    if (node.type === "group") for (const child of node.nodes) drawNode(context, file, child, time);
    else if (node.type === "image") context.drawImage(images.get(file)[node.image], 0, 0);
    else drawShape(context, file, node, time);
    context.restore();
  }

  // A canvas blurs by device pixels, alike in all directions, so a blur under a scale that differs in x and y is
  // approximate.
  function drawApart(context, file, node, time) {
    const get = (name, fallback, from = node) => read(from[name] ?? fallback, time);
    const { a, b, c, d } = context.getTransform(), scale = Math.sqrt(Math.abs(a * d - b * c));
    const sigma = scale * get(node.type === "group" ? "groupBlur" : "blur", 0);
    const shadow = node.shadow && {
      sigma: scale * get("blur", 0, node.shadow),
      shift: new DOMMatrix([a, b, c, d, 0, 0]).transformPoint(new DOMPoint(...get("offset", [0, 0], node.shadow))),
      tint: color(read(node.shadow.color, time)),
    };
    const reach = 3 * sigma + (shadow ? 3 * shadow.sigma + Math.hypot(shadow.shift.x, shadow.shift.y) : 0);
    const margin = Math.min(Math.ceil(reach), 1000), blend = node.groupBlend ?? node.blend ?? "normal";

    let surface = surfaceFor(context, margin);
    surface.globalAlpha = context.globalAlpha;
    drawContent(surface, file, node, time);
    if (sigma > 0) surface = blurred(surface, sigma);
    if (shadow) addShadow(surface, shadow);
    if (node.mask) applyMask(surface, file, node.mask, time);
    const globalCompositeOperation = blend === "normal" ? "source-over" : blend;
    stamp(context, surface, { globalAlpha: get("groupOpacity", 1), globalCompositeOperation }, -margin, -margin);
  }

  function drawNode(context, file, node, time) {
    const get = (name, fallback) => read(node[name] ?? fallback, time);
    const opacity = context.globalAlpha * get("opacity", 1), fade = get("groupOpacity", 1);
    if (opacity * fade === 0) return;
    context.save();
    context.globalAlpha = opacity;
    context.translate(...get("position", [0, 0]));
    context.rotate((get("rotation", 0) * Math.PI) / 180);
    context.scale(...get("scale", [1, 1]));
    context.translate(...get("anchor", [0, 0]).map(number => -number));
    if (node.matrix) context.transform(...node.matrix);

    const hasEffect = ["blur", "groupBlur", "shadow", "mask", "groupBlend"].some(key => node[key]);
    const isApart = hasEffect || fade < 1 || (node.blend ?? "normal") !== "normal";
    (isApart ? drawApart : drawContent)(context, file, node, time);
    context.restore();
  }

  // Decodes the file's images, which `draw` needs first. Resolves to the file.
  async function load(file) {
    const decode = async src => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image;
    };
    images.set(file, await Promise.all((file.requires?.includes("image") ? file.images : []).map(decode)));
    return file;
  }

  const totalTime = ({ loop, duration }) => (loop === true && duration > 0 ? Infinity : duration * (loop || 1));

  // Draws the moment `seconds` after the start, at natural size in the context's current transform.
  function draw(context, file, seconds) {
    if (file.format !== "whorl.keyframes" || file.version !== 1) throw Error("not Whorl keyframe JSON, version 1");
    const known = "filter" in Object.getPrototypeOf(context) ? [...features, ...featuresThatNeedFilters] : features;
    const missing = (file.requires ?? []).filter(feature => !known.includes(feature));
    if (missing.length) throw Error(`this player cannot draw: ${missing.join(", ")}`);
    if (file.requires?.includes("image") && !images.has(file)) throw Error("this file has images: await load(file) first");
    const elapsed = Math.max(seconds, 0), time = elapsed >= totalTime(file) ? file.duration : elapsed % file.duration;
    const frame = new Path2D();
    frame.rect(0, 0, ...file.size);
    context.save();
    context.clip(frame);
    for (const node of file.nodes) drawNode(context, file, node, time);
    context.restore();
  }

  // Sizes the canvas and plays the file on it. Returns a function that stops it.
  function play(canvas, file) {
    const context = canvas.getContext("2d"), [width, height] = file.size, started = performance.now();
    [canvas.width, canvas.height] = file.size.map(side => Math.ceil(side * devicePixelRatio));
    canvas.style.width ||= `${width}px`;
    context.scale(canvas.width / width, canvas.height / height);
    let isStopped = false;
    function show(now) {
      if (isStopped) return;
      const seconds = (now - started) / 1000;
      context.clearRect(0, 0, width, height);
      draw(context, file, seconds);
      if (seconds < totalTime(file)) requestAnimationFrame(show);
    }
    if (file.requires?.includes("image")) load(file).then(() => show(performance.now()));
    else show(started);
    return () => (isStopped = true);
  }

  return { load, draw, play };
})();
