// Words, for the other scripts.

const UNACCENTED = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", ς: "σ", "’": "'", "‘": "'", "–": "-", "\u00a0": " " };

// Lower case without accents. The length is kept, so a place in the result is the same place in the text.
function fold(text) {
  return text.replace(/[^\0-\x7f]/g, (letter) => {
    const bare = letter.normalize("NFD")[0].toLowerCase();
    return UNACCENTED[bare] ?? bare;
  }).toLowerCase();
}

// The folded words of something typed.
function termsOf(query) {
  return fold(query.normalize("NFC")).split(/\s+/).filter(Boolean);
}

function fill(words, slots) {
  return words.replace(/\{(\w+)\}/g, (_, key) => slots[key]);
}

// Strings among `children` stay text.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
