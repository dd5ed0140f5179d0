/** The colours of each are in styles/theme.css. */
export const THEMES = {
  system: "As the system",
  light: "Light",
  paper: "Paper",
  meadow: "Meadow",
  dark: "Dark",
  fjord: "Fjord",
  ember: "Ember",
  contrast: "High contrast",
};

export type Theme = keyof typeof THEMES;
