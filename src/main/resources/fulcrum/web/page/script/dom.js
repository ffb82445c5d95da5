// Builds elements. Text only ever goes in as text, so nothing that a user names can become markup.

export const byId = (id) => document.getElementById(id);

/** An element. Attributes that start with `on` are listeners; falsy children are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else if (value !== false) {
      element.setAttribute(name, value);
    }
  }
  fill(element, children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

/** Offers these values in a menu or a list, which is left alone if it already does, since it may be open. */
export function offer(menu, values) {
  const offered = [...menu.options].map((option) => option.value);
  if (offered.join("\n") !== values.join("\n")) {
    fill(menu, values.map((value) => new Option(value, value)));
  }
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", "icon");
  use.setAttribute("href", `#${name}-icon`);
  svg.append(use);
  return svg;
}

/** A message, with what it puts between backticks set as code. */
export const prose = (text) => text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? h("code", {}, part) : part));
