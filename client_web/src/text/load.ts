// Starts a site that has several languages, by fetching the page in the reader's and in no other.
import { chooseLanguage } from "./choose.ts";

const language = chooseLanguage(navigator.languages, Object.keys(SCRIPTS));
document.documentElement.lang = language;
import(SCRIPTS[language]);
