export function element(tag, { dataset, ...properties } = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  Object.assign(made.dataset, dataset);
  made.append(...children);
  return made;
}

export function button(label, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, label);
}

/** Lets a document be dragged, with the data that Foundry gives a drag. */
export function dragging({ documentName, uuid }) {
  const ondragstart = ({ dataTransfer }) =>
    dataTransfer.setData("text/plain", JSON.stringify({ type: documentName, uuid }));
  return { draggable: true, ondragstart };
}
