/**
 * Each language has a web manifest of its own, which names the installed app.
 * @param {string} language
 */
export const manifestOf = (language) =>
  language === "en" ? "manifest.webmanifest" : `manifest-${language}.webmanifest`;
