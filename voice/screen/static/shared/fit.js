// Text of the class "fit" shrinks until all of it has room. The room is the element's width and its `max-height`.

const STEP = 0.92;
// At this font size, words may be broken across lines before the text shrinks any further.
const SMALLEST_WHOLE_REM = 0.95;
const SMALLEST_REM = 0.6;

const px = (element, property) => parseFloat(getComputedStyle(element)[property]);

// Each pass measures every element before it changes any, since a measurement after a change forces a new layout.
function fitAll() {
  const rem = px(document.documentElement, "fontSize");
  const all = [...document.querySelectorAll(".fit")];
  for (const { style } of all) style.fontSize = style.maxHeight = style.overflowWrap = "";
  let texts = all.map((element) => ({ element, size: px(element, "fontSize"), room: px(element, "maxHeight") }));
  for (const { style } of all) style.maxHeight = "none";
  const isTooBig = ({ element, room }) => element.offsetHeight > room + 1 || element.scrollWidth > element.clientWidth;
  while ((texts = texts.filter((text) => text.size > SMALLEST_REM * rem && isTooBig(text))).length) {
    for (const text of texts) {
      const { style } = text.element;
      if (text.size * STEP < SMALLEST_WHOLE_REM * rem && !style.overflowWrap) style.overflowWrap = "anywhere";
      else style.fontSize = `${(text.size *= STEP)}px`;
    }
  }
}

new MutationObserver(fitAll).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "open"] });
for (const change of ["resize", "input"]) addEventListener(change, fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
