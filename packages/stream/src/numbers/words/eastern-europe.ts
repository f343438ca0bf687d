import type { WordTable } from "./table.ts";

export const EASTERN_EUROPEAN: Record<string, WordTable> = {
  ru: {
    numeral: `один|одна|одного два|две|двух три|трёх четыре|четырёх пять|пяти шесть|шести семь
      восемь|восьми девять|девяти десять|десяти одиннадцат* двенадцат* тринадцат*
      четырнадцат* пятнадцат* шестнадцат* семнадцат* восемнадцат* девятнадцат* двадцат*
      тридцат* сорок|сорока пятьдесят|пятидесяти шестьдесят семьдесят восемьдесят
      девяносто сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот
      полтора|полторы=1.5`,
    magnitude: "тысяч*|тыс|тыс. миллион*|млн|млн. миллиард*|млрд|млрд. триллион*|трлн|трлн.",
    shortMagnitude: "к",
    percent: "процент* процентных_пункт* проц. п.п. п._п. промилле=1000",
    currency: `руб руб. р. рубл* доллар* долл долл. евро юан* гривен тенге сум сумов сом сомов
      фунтов иен копе*`,
    link: "и до по",
    frameBefore: "топ последн* первы* ближайш* возраст* шаг заказ*",
    frameAfter: `день дня дней недел* месяц* квартал* год* г лет час часа часов крупнейш* лучш*
      основн* главн* самы* январ* феврал* март* апрел* мая июн* июл* август* сентябр*
      октябр* ноябр* декабр*`,
    label: "рис рисун* таблиц* табл верси* раздел* пункт стать*",
    base: "на в",
    threshold: "более менее больше меньше свыше",
  },
  uk: {
    numeral: `один|одна два|дві три чотири п'ять шість сім вісім дев'ять десять одинадцят*
      дванадцят* тринадцят* чотирнадцят* п'ятнадцят* шістнадцят* сімнадцят* вісімнадцят*
      дев'ятнадцят* двадцят* тридцят* сорок п'ятдесят шістдесят сімдесят вісімдесят
      дев'яносто сто`,
    magnitude: "тисяч*|тис|тис. мільйон* мільярд* трильйон*",
    percent: "відсот* процент* в.п.",
    currency: "грн грн. гривень гривн* долар* євро",
    link: "і та",
    frameBefore: "останн* перш* вік*",
    frameAfter: `днів дні тижн* місяц* рік рок* найбільш* січня лютого березня квітня травня червня
      липня серпня вересня жовтня листопада грудня`,
    label: "версі*",
  },
  be: {
    magnitude: "мільён*=1e6",
    percent: "адсотк* працэнт*",
  },
  bg: {
    numeral: "един|една два|две три четири пет шест седем осем девет десет",
    magnitude: "хиляд*|хил|хил. милион* милиард*",
    percent: "процент* на_сто",
    currency: "лв лв. лева евро долар* денар* динар*",
    frameAfter: "дни месец* седмиц*",
  },
  sr: {
    magnitude: "хиљад* милион* милијард*",
    percent: "одсто посто процен*|отсто",
    currency: "дин евра",
  },
  hr: {
    numeral: `jedan dva|dvije|dve tri četiri pet šest sedam osam devet deset jedanaest dvanaest
      trinaest četrnaest petnaest šesnaest sedamnaest osamnaest devetnaest dvadeset
      trideset četrdeset pedeset`,
    magnitude: "tisuć*|hiljad* milijun*|milion* milijard*",
    percent: "posto odsto postotn* procenat* procenta",
    currency: "eura evra kuna dinara dolara KM",
    frameBefore: "posljednj* poslednj*",
    frameAfter: "dana mjesec* mesec* godin* najveć*",
  },
  sl: {
    magnitude: "tisoč milijon*",
    percent: "odstot*",
    currency: "evrov",
  },
  pl: {
    numeral: `jeden|jedna dwa|dwie|dwóch trzy|trzech cztery|czterech pięć|pięciu sześć siedem
      osiem dziewięć dziesięć jedenaście dwanaście trzynaście czternaście piętnaście
      szesnaście siedemnaście osiemnaście dziewiętnaście dwadzieścia trzydzieści
      czterdzieści pięćdziesiąt sześćdziesiąt siedemdziesiąt osiemdziesiąt
      dziewięćdziesiąt sto dwieście trzysta czterysta pięćset`,
    magnitude: "tysiąc*|tysięcy|tys|tys. milion* miliard* bilion*",
    percent: `procent procenta procentów procentow* proc proc. pkt_proc* punkt_procentow* punkty_procentow*
      punktu_procentow* punktów_procentow*`,
    currency: "zł złot* euro dolar* funtów groszy",
    link: "i do",
    frameBefore: "ostatni* pierwsz* wieku krok",
    frameAfter: `dni tygod* miesi* kwarta* lat lata rok* największ* najlepsz* stycznia lutego marca
      kwietnia maja czerwca lipca sierpnia września października listopada grudnia`,
    label: "rys rysunek wykres wersj*",
    base: "na w",
    threshold: "powyżej poniżej ponad",
  },
  cs: {
    numeral: `jeden|jedno dva|dvě tři čtyři pět šest sedm osm devět deset jedenáct dvanáct třináct
      čtrnáct patnáct šestnáct sedmnáct osmnáct devatenáct dvacet třicet čtyřicet padesát
      šedesát sedmdesát osmdesát devadesát sto`,
    magnitude: "tisíc*|tis. milion*|milión* miliard*|miliárd bilion*",
    percent: `procent procenta procento procenty procentech procentní* percentá percento
      percentuáln*`,
    currency: "kč korun* dolar* dolár* eur",
    link: "až",
    frameBefore: "posledn* prvních",
    frameAfter: `dní dnů týdn* měsíc* mesiac* čtvrtletí let největš* ledna února března dubna května
      června července srpna září října listopadu prosince`,
    label: "obrázek tabulka verze",
  },
  hu: {
    numeral: `egy két|kettő három négy öt hat hét? nyolc kilenc tíz|tizen húsz|huszon=20 harminc
      negyven ötven hatvan hetven nyolcvan kilencven`,
    magnitude: "száz=100 ezer|ezre*=1e3 millió* milliárd* billió*",
    percent: "százalék*",
    currency: "Ft forint* euró* dollár*",
    frameBefore: "utolsó elmúlt első",
    frameAfter: "nap napban hét hónap* negyedév* év évben éves legnagyobb ábra",
    frame: `január* február* március* április* május* június* július* augusztus* szeptember*
      október*`,
  },
  el: {
    numeral: `ένα|ένας|μία δύο τρία|τρεις τέσσερα|τέσσερις πέντε έξι επτά|εφτά οκτώ|οχτώ
      εννέα|εννιά δέκα έντεκα δώδεκα είκοσι=20 τριάντα σαράντα πενήντα εξήντα εβδομήντα
      ογδόντα ενενήντα εκατό`,
    magnitude: `χιλιάδ*|χιλ|χιλ. εκατομμύρι*|εκατομμυρί*|εκατ|εκατ.|εκ. δισεκατομμ*|δισ|δισ.
      τρισεκατομμ*|τρισ.`,
    percent: "τοις_εκατό ποσοστιαί*",
    currency: "ευρώ δολάρι* δολαρί* λίρες",
    link: "και έως",
    frameBefore: "τελευταί* πρώτ* κορυφαί* ηλικί*",
    frameAfter: `ημέρ* ημερών εβδομάδ* μήν* μηνών ετών έτη χρόνια κορυφαί* μεγαλύτερ* ιανουαρίου
      φεβρουαρίου μαρτίου απριλίου μαΐου ιουνίου ιουλίου αυγούστου σεπτεμβρίου οκτωβρίου
      νοεμβρίου δεκεμβρίου`,
    label: "σχήμα πίνακα* έκδοση",
    base: "ανά",
  },
  tr: {
    numeral: `bir|biri?|bire? iki*? üç*? dört*?|dörd*? beş*? altı*? yedi*? sekiz* dokuz* on|ona|onu yirmi*=20 otuz* kırk*? elli*? altmış* yetmiş* seksen* doksan* yarım?=0.5`,
    magnitude: "yüz=100 bin|bini|bine|binden|bindir=1e3 milyon* milyar* trilyon*",
    percent: "yüzde_puan*",
    percentBefore: "yüzde binde=1000",
    currency: "TL lira* türk_lirası* dolar* avro* sterlin",
    link: "ile ila ve",
    frameBefore: "son ilk en_büyük en_iyi geçen adım",
    frameAfter: "gün* hafta* ay ayda aylık ayın çeyre* yıl* yaş* saat",
    frame: "ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık",
    label: "şekil tablo sürüm madde",
    base: "her",
    baseAfter: "kişi_başına kişide",
  },
  az: {
    magnitude: "min_manat*=1e3",
    percent: "faiz*",
    currency: "manat*",
  },
  uz: {
    magnitude: "ming",
    percent: "foiz* фоиз*",
    currency: "so'm* so‘m* soʻm* сўм*",
  },
  kk: {
    magnitude: "мың*|миң",
    percent: "пайыз*",
    currency: "теңге*",
  },
  lt: {
    magnitude: "tūkst* milijon* milijard*",
    percent: "procent procentai procentų procentais procento procentus",
    currency: "eurų eurai eurus",
  },
  lv: {
    magnitude: "tūkstoš* miljon* miljard*",
    percent: "procenti procentu procentiem procentpunkt*",
    currency: "eiro",
  },
  et: {
    magnitude: "tuhat miljon* miljard*",
    percent: "protsent* protsendi*",
    currency: "eurot euroni",
  },
  sq: {
    magnitude: "mijë milion* miliard*",
    percent: "për_qind përqind",
    currency: "lekë",
  },
  ka: {
    magnitude: "ათას* მილიონ*|მლნ მილიარდ*|მლრდ",
    percent: "პროცენტ*",
    currency: "ლარ* დოლარ* ევრო*",
  },
  hy: {
    magnitude: "հազար* միլիոն*|մլն միլիարդ*|մլրդ",
    percent: "տոկոս*",
    currency: "դրամ* դոլար* եվրո*",
  },
};
