// The page's own words. All but English are model-translated.
import { createFormatter, type Labels } from "@mi-wire/client/format";
import { de } from "@mi-wire/client/labels/de";
import { en } from "@mi-wire/client/labels/en";
import { fr } from "@mi-wire/client/labels/fr";
import { ja } from "@mi-wire/client/labels/ja";
import { createContext } from "react";

const ENGLISH = {
  name: "English",
  language: "Language",
  ask: "Ask about spend and suppliers",
  send: "Send",
  stop: "Stop",
  retry: "Try again",
  followups: "Ask next",
  approve: "Approve",
  reject: "Reject",
  choice: "Your choice",
  noRows: "No matching data.",
  notLoaded: "The data did not arrive.",
  partial: "Only some rows are shown.",
};

function words(labels: Labels, page: typeof ENGLISH) {
  return { labels, page, format: createFormatter(labels) };
}

export const DEFAULT_WORDS = words(en, ENGLISH);

export const LANGUAGES = [
  DEFAULT_WORDS,
  words(de, {
    name: "Deutsch",
    language: "Sprache",
    ask: "Fragen Sie nach Ausgaben und Lieferanten",
    send: "Senden",
    stop: "Stoppen",
    retry: "Erneut versuchen",
    followups: "Als Nächstes fragen",
    approve: "Genehmigen",
    reject: "Ablehnen",
    choice: "Ihre Auswahl",
    noRows: "Keine passenden Daten.",
    notLoaded: "Die Daten sind nicht angekommen.",
    partial: "Es wird nur ein Teil der Zeilen angezeigt.",
  }),
  words(fr, {
    name: "Français",
    language: "Langue",
    ask: "Une question sur les dépenses ou les fournisseurs",
    send: "Envoyer",
    stop: "Arrêter",
    retry: "Réessayer",
    followups: "Questions suggérées",
    approve: "Approuver",
    reject: "Refuser",
    choice: "Votre choix",
    noRows: "Aucune donnée correspondante.",
    notLoaded: "Les données ne sont pas arrivées.",
    partial: "Seules certaines lignes sont affichées.",
  }),
  words(ja, {
    name: "日本語",
    language: "言語",
    ask: "支出やサプライヤーについて質問",
    send: "送信",
    stop: "停止",
    retry: "再試行",
    followups: "次の質問の候補",
    approve: "承認",
    reject: "却下",
    choice: "あなたの選択",
    noRows: "該当するデータはありません。",
    notLoaded: "データを受信できませんでした。",
    partial: "一部の行のみ表示しています。",
  }),
];

export const Words = createContext(DEFAULT_WORDS);
