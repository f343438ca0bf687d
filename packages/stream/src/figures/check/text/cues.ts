// Words that give a reason to try a formula, or that say how a name relates to a figure.
// They are matched in folded text, so they have no capitals or accents. All are model-translated.

import { anyOf, anywhere, atEnd, atStart } from "./word-lists.ts";

const CUES = {
  total:
    anywhere(`total* totaux sum sums overall altogether combined together between_them both jointly all across
    cumulative *gesamt* summe zusammen* gemeinsam beide* alle* ensemble cumul* somme au_global tous toutes a_eux a_elles
    juntos juntas conjunto suma soma insieme complessiv* totaal samen jumla всего итого сумм* вместе общ* 計 総 合わせ 全体 合算 共 اجمالي مجموع`),
  mean: anywhere(`averag* avg mean typical* *schnitt* mittel* moyen* media medio promedio gemiddeld*
    wastani средн* 平均 متوسط`),
  per: anywhere("per each apiece pro je par chacun* por あたり 当たり"),
  than: anywhere("than below above als unter uber que qu' より"),
  extreme:
    anywhere(`highest lowest largest smallest biggest most least peak* max* min minim* top best worst high low
    range ranges ranging ranged leads leader leading hochst* niedrigst* grosst* großt* kleinst* spitze* le_plus la_plus les_plus pic mayor menor maior 最 ピーク`),
  share:
    anywhere(`share* account* make_up makes_up made_up represent* of_total of_the_total of_all of_spend* concentrat*
    *anteil* entfall* entfiel* entspr* des_gesamt* der_gesamt* aller part du_total des_depenses pese* cuota del_total do_total
    quota aandeel доля доли долю 占 シェア 構成 割合 比率 全体の`),
  change:
    anywhere(`than up down rose rise* rising fell fall* grew grow* increas* decreas* declin* drop* jump* climb* gain*
    chang* differ* gap spread varia* ahead behind above below over under higher lower more less fewer exceed* short
    overr* overspen* underspen* sav* cut reduc* improv* versus vs compar* leads lead_of lead_over led trail* cheaper swing yoy qoq point* pp
    *stieg* steig* sank sink* gesunken fiel gefallen wuchs *wachs* ruckgang zuruck* mehr weniger hoher niedriger uber* unter*
    plus minus gegenuber abstand vorsprung *ander* abweich* zuwachs *punkt* verbess* verschlecht*
    hausse baiss* augment* diminu* recul* progress* croiss* chut* bond* ecart* moins depass* superieur* inferieur* evolution
    rapport avance mas menos mais aument* subi* cayo caiu cresc* creci* diferen* piu meno meer minder
    вырос* рост* увелич* сниз* сниж* сократ* упал* разниц* больше меньше выше ниже пункт*
    増 減 差 上昇 低下 下落 上回 下回 伸び 多 少な 高い 低い 比 超過 改善 悪化 変化 拡大 縮小 ポイント + δ`),
  rank: anywhere(`top bottom largest biggest smallest leading first last highest lowest grosst* großt* kleinst* ersten letzten
    fuhrend* wichtigst* premier* dernier* principa* plus_gros* plus_grand* plus_petit* mayores maiores primi 上位 下位 トップ 直近`),
  bottom: anywhere(
    "bottom smallest lowest last kleinst* letzten dernier* plus_petit* menores 下位",
  ),
  rest: anywhere(`rest remain* other* else excluding without ubrig* restlich* andere* ohne reste* restant* autres hors sans
    resto demas 残り その他 他の 以外 除`),
  next: anywhere("next second runner* nachst* zweit* suivant* deuxieme 次 2位"),
  earlier:
    anywhere(`earlier previous* before prior last_year last_quarter vorher* zuvor vorig* vorjahr* fruher* precedent*
    auparavant anterior* 前 先ほど 昨年`),
  yearBefore: anywhere("yoy year vorjahr* annee un_an 前年 昨年"),
  referenceBack:
    anywhere(`that this it its they their these those both together combined he she the_two the_three gap difference
    das dies* er sie sein* ihr* damit beide* zusammen abstand cela ce c'est ces il elle ils elles son sa ses leur* soit ensemble eux ecart
    これ それ その 同社 両 合わせ 合計 差`),
  respectively: anywhere(
    "respectiv* rispettiv* respectievelijk bzw beziehungsweise jeweils それぞれ 順に 分别 mtawalia respetiv* соответственно التوالي",
  ),
};

export type Cue = keyof typeof CUES;

export const hasCue = (folded: string, cue: Cue): boolean => CUES[cue].test(folded);

/** How a figure is hedged, by the text ahead of it and the text after it. The first match counts. */
const HEDGES = [
  {
    hedge: "nearly",
    before:
      "nearly almost just_under close_to fast knapp beinahe presque pres_de casi quase quasi bijna почти",
    after: "弱 近く",
  },
  {
    hedge: "under",
    before:
      "under below less_than fewer_than up_to at_most within unter weniger_als bis_zu moins_de sous menos_de менее менее_чем <",
    after: "未満 以下 を下回 or_less",
  },
  {
    hedge: "over",
    before:
      "over above more_than exceed* at_least tops topped uber mehr_als gut mindestens plus_de depass* au_moins au-dessus_de mas_de mais_de oltre более более_чем свыше >",
    after: "超 以上 強 余り を超 を上回 or_more +",
  },
  {
    hedge: "about",
    before:
      "about around roughly approx* approx. some circa ca. rund etwa ungefahr environ quelque autour_de cerca_de aproximadamente unos ongeveer около примерно 約 およそ ほぼ ~ ≈",
    after: "程度 前後 ほど",
  },
] as const;

export type Hedge = (typeof HEDGES)[number]["hedge"];

const HEDGE_PATTERNS = HEDGES.map(({ hedge, before, after }) => ({
  hedge,
  before: atEnd(before),
  after: atStart(after),
}));

export function hedgeOf(before: string, after: string): Hedge | undefined {
  return HEDGE_PATTERNS.find((words) => words.before.test(before) || words.after.test(after))
    ?.hedge;
}

/** After a number that is a ratio, or a difference of percents. */
export const TIMES_AFTER: RegExp = atStart(
  "times x × fold mal fach* fois veces vezes volte keer 倍",
);
export const POINTS_AFTER: RegExp = atStart(
  "point* pt punkt* punt* ponto* пункт* процентных_пункт*",
);

/** Which way a change goes, by the text right beside its figure. */
export const DIRECTIONS = [
  {
    sign: 1,
    before: atEnd(
      "up up_by rose rose_by grew grew_by increased increased_by increase_of rise_of plus hausse_de",
    ),
    after: atStart("more higher above over mehr hoher uber de_plus 増 多 上昇"),
  },
  {
    sign: -1,
    before: atEnd(
      "down down_by fell fell_by dropped decreased decreased_by decrease_of drop_of minus baisse_de",
    ),
    after: atStart("less fewer lower below under weniger niedriger unter de_moins 減 少な 低下"),
  },
] as const;

/** Between a name and a figure that is its own: "above February, which closed at €1.4M". */
export const RELATIVE_CLAUSE: RegExp =
  /^, (?:which|whose|who|where|der|die|das|wo|qui|dont) [^,;]{0,24}$/;

/** Around a name that is only compared with, and so need not own the figure: "more than Okoro". */
export const COMPARED_BEFORE: RegExp =
  atEnd(`than after behind ahead_of excluding except without besides unlike versus vs vs.
  against compared_to compared_with since over above below under beyond apart_from from of_that_of als nach hinter vor ohne
  außer gegenuber seit uber unter que qu' apres derriere devant hors sauf sans depuis rapport_a contre чем чем_в чем_у после кроме`);
export const COMPARED_AFTER: RegExp = atStart(
  "より に次 に続 を除 以外 と比 に比 比 を上回 を下回 以降 以来",
);

/** Ahead of the value that a change starts from. */
export const FROM_BEFORE: RegExp = atEnd("from von de");

/** Ahead of a value, and not of a change in it: "rose to 45%". */
export const LEVEL_BEFORE: RegExp = atEnd(
  "from to at between von auf bei zwischen entre para varie_de variait_de passe_de passee_de passant_de с до (",
);

/** All that stands between a column's name and its value: "a budget of €5M". */
export const VALUE_LINK: RegExp = new RegExp(
  `^[ *_]*${anyOf(": of is was von betragt betrug de est_de は が")}[ *_]*$`,
);

/** Opens a sentence whose subject is in the sentence before. */
export const PRONOUN_START: RegExp = atStart(
  "it its they their he she er sie sein* ihr* dessen deren il elle ils elles son sa ses 同社 その",
);

export const CLAUSE_BREAK: RegExp = new RegExp(
  `[,;、،—]|\\. |${anyOf("and but while whereas und aber wahrend et mais tandis и а но")}`,
);

/** The heading of a Markdown column that only numbers the rows. */
export const RANK_HEADING: RegExp = /^[ *]*(?:#|no\.?|nr\.?|n°|rank|rang|platz|順位)[ *]*$/;
