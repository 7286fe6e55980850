// Measures every line of text on the page, and returns what is wrong with any: cut, covered, spilt or too small.
async (smallestPx) => {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame); // by then the page has followed a change of size

  // What is made to lie over the rest. Only what lies on top is measured.
  const COVERS = "dialog[open], .cloth > .question, .scores > .question, .cover, #moment > div";
  const PICTURES = ".lantern, .card, .qr, button:not(.bare), .size, .lit .plate";
  const SLACK = 1;

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const isAcross = (box, room) => box.left >= room.left - SLACK && box.right <= room.right + SLACK;
  const isDown = (box, room) => box.top >= room.top - SLACK && box.bottom <= room.bottom + SLACK;
  const boxOf = (element) => element.getBoundingClientRect();
  const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
  const ancestors = (element) => (element && element !== document.body ? [element, ...ancestors(element.parentElement)] : []);

  const dialog = document.querySelector("dialog[open]");
  const covers = [...document.querySelectorAll(COVERS)];
  const isBehind = (element, box) =>
    covers.some((cover) => {
      const isLater = element.compareDocumentPosition(cover) & Node.DOCUMENT_POSITION_FOLLOWING;
      return isLater && (cover.id || cover.parentElement.id || cover.parentElement.contains(element)) && overlap(box, boxOf(cover));
    });
  // What a list has scrolled out of sight is a swipe away.
  const isScrolledAway = (element, box) =>
    ancestors(element).some((each) => {
      if (!/auto|scroll/.test(getComputedStyle(each).overflow)) return false;
      return !isDown(box, boxOf(each)) || !isAcross(box, boxOf(each));
    });
  const isShown = (element, box) =>
    box.width && element.checkVisibility({ visibilityProperty: true }) && !isBehind(element, box) && !isScrolledAway(element, box);

  const lines = [];
  const walker = document.createTreeWalker(dialog ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, element] = [walker.currentNode, walker.currentNode.parentElement];
    if (!node.data.trim() || element.closest("option, .card")) continue;
    const range = new Range();
    range.selectNodeContents(node);
    const size = sizeOf(element);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const middle = (top + bottom) / 2; // the letters are less tall than their line
      const box = { left, right, width: right - left, top: middle - size * 0.35, bottom: middle + size * 0.35 };
      if (isShown(element, box)) lines.push({ text: node.data, element, box, size });
    }
  }
  const pictures = [...(dialog ?? document).querySelectorAll(PICTURES)].filter((each) => isShown(each, boxOf(each)));

  const faults = [];
  lines.forEach(({ text, element, box, size }, n) => {
    const fault = (what) => faults.push(`"${text}" ${what}`);
    const page = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (!isAcross(box, page) || !isDown(box, page)) fault("is off the screen");
    for (const each of ancestors(element)) {
      const style = getComputedStyle(each);
      const isRoom = /hidden|clip/.test(style.overflow) || each.matches("button:not(.bare), .panel, .cloth, .headline, #hints, #heard, header");
      if (isRoom && !(isAcross(box, boxOf(each)) && isDown(box, boxOf(each)))) fault(`leaves its ${each.className || each.id || each.tagName}`);
    }
    for (const other of lines.slice(0, n)) if (other.text !== text && overlap(box, other.box)) fault(`overlaps "${other.text}"`);
    for (const picture of pictures) {
      const isItsOwn = picture.contains(element) || picture.closest("button, .place")?.contains(element);
      if (!isItsOwn && overlap(box, boxOf(picture))) fault(`overlaps a ${picture.getAttribute("class")}`);
    }
    if (size < smallestPx && !element.closest("kbd")) fault(`is only ${size.toFixed(1)} px`);
  });
  for (const field of (dialog ?? document).querySelectorAll("input.fit"))
    if (field.scrollWidth > field.clientWidth) faults.push(`"${field.value}" is cut in its field`);
  return [...new Set(faults)];
}
