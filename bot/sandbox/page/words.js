// The page's own words. Everything inside the chats comes from the bot.

let words = {};

export const word = (key) => words[key];

export function setWords(given) {
  words = given;
}

export function translate(root) {
  for (const node of root.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of root.querySelectorAll("[data-label]")) node.ariaLabel = word(node.dataset.label);
}
