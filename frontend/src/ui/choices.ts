import type { Component } from "svelte";

export interface Choice {
  label: string;
  hint?: string;
  /** The keys that do the same, which a menu shows. */
  keys?: string;
  chip?: string;
  icon?: Component;
  take: () => unknown;
}

/** Those that hold every word, with the ones whose label starts that way first. */
export function matching(choices: Choice[], query: string): Choice[] {
  const wanted = folded(query).trim();
  const words = wanted.split(/\s+/);
  const found = choices.filter(({ label, hint }) => {
    const text = folded(`${label} ${hint ?? ""}`);
    return words.every((word) => text.includes(word));
  });
  const rank = ({ label }: Choice) => Number(!folded(label).startsWith(wanted));
  return found.sort((a, b) => rank(a) - rank(b));
}

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
