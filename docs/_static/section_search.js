// The index calls each part of a page "page#anchor": see _ext/section_search.py.
const searchParts = Search._performSearch;

Search._performSearch = (query, ...terms) => {
  const { docnames, titles } = Search._index;
  const best = new Map();
  // Sphinx lists the best result last, so it replaces the others that lead to the same place.
  for (const [name, title, hash, note, score, ...rest] of searchParts(query, ...terms)) {
    const [page, part] = name.split("#");
    const anchor = part ? `#${part}` : hash;
    const heading = part ? `${titles[docnames.indexOf(page)]} > ${title}` : title;
    // Sphinx cannot quote from an anchor with a dot, which is an API entry's. A note stops it.
    const kind = note ?? (anchor.includes(".") ? "API reference" : null);
    // It also drops small words, and so would read "how to play" as "play".
    const at = title.toLowerCase().indexOf(query.trim().toLowerCase());
    const bonus = at < 0 ? 0 : at === 0 ? 20 : 10;
    best.set(page + anchor, [page, heading, anchor, kind, score + bonus, ...rest]);
  }
  return [...best.values()].sort((one, other) => one[4] - other[4]);
};
