import type { WordTable } from "./table.ts";

export const WESTERN_EUROPEAN: Record<string, WordTable> = {
  en: {
    numeral: `one two three four five six seven eight nine ten? eleven twelve thirteen fourteen fifteen sixteen
      seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety zero=0 half=0.5`,
    magnitude: `hundred=100 thousand|thousands=1e3 million|millions billion|billions trillion|trillions
      lakh|lakhs|lac|lacs=1e5 crore|crores|cr=1e7`,
    percent:
      "percent per_cent per-cent percents percentage_point* percentage-point* per_mille|permille=1000 basis_point*=10000",
    currency: `dollar dollars us_dollar* u.s._dollar* canadian_dollar* australian_dollar* singapore_dollar*
      hong_kong_dollar* new_zealand_dollar* euro euros pound pounds british_pound* egyptian_pound* sterling pence
      cent cents yen japanese_yen yuan chinese_yuan renminbi rupee rupees indian_rupee* rupiah won korean_won
      franc francs swiss_franc* peso pesos mexican_peso* reais rand naira shilling shillings kenyan_shilling* cedi
      cedis birr dirham dirhams riyal riyals saudi_riyal* rial rials dinar dinars lira rouble* ruble* hryvnia*
      zloty* baht ringgit dong taka shekel* kwacha krona kronor krone kroner bucks`,
    link: "and to a of",
    frameBefore: `bottom first last past next previous prior latest recent trailing rolling largest biggest
      highest lowest best worst age ages aged under_age day week month quarter year fiscal rank tier level
      phase step stage grade page item order invoice number line row option type class scope wave round net`,
    frameAfter: `second seconds minute minutes hour hours day days week weeks month months quarter quarters year
      years yrs largest biggest highest lowest smallest best worst most least top main leading latest am`,
    frame: `january february march april may june july august september october november december jan feb mar
      apr jun jul aug sep sept oct nov dec`,
    label:
      "figure figures fig table chart section note chapter version release appendix annex exhibit clause article rule topic question indicator goal target_no sdg",
    base: "per every in constant real",
    clock: "o'clock",
  },
};
