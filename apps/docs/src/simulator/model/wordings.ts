import { createFormatter, type Formatter, type Labels } from "@mi-wire/client/format";
import { de } from "@mi-wire/client/labels/de";
import { en } from "@mi-wire/client/labels/en";
import { fr } from "@mi-wire/client/labels/fr";
import { ja } from "@mi-wire/client/labels/ja";
import type { Language } from "@mi-wire/contract";

export interface Wording {
  name: string;
  labels: Labels;
  format: Formatter;
}

const wording = (name: string, labels: Labels): Wording => ({
  name,
  labels,
  format: createFormatter(labels),
});

export const WORDINGS: Record<Language, Wording> = {
  en: wording("English", en),
  de: wording("German", de),
  fr: wording("French", fr),
  ja: wording("Japanese", ja),
};

export const LANGUAGES = Object.keys(WORDINGS) as Language[];
