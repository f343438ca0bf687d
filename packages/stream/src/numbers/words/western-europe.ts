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
      hong_kong_dollar* new_zealand_dollar* euro euros pound pounds british_pound* egyptian_pound* sterling
      pence|cent|cents=0.01 yen japanese_yen yuan chinese_yuan renminbi rupee rupees indian_rupee* rupiah won korean_won
      franc francs swiss_franc* peso pesos mexican_peso* reais rand naira shilling shillings kenyan_shilling* cedi
      cedis birr dirham dirhams riyal riyals saudi_riyal* rial rials dinar dinars lira rouble* ruble* hryvnia*
      zloty* baht ringgit dong taka shekel* kwacha krona kronor krone kroner bucks`,
    link: "and or to a of",
    frameBefore: `bottom first last past next previous prior latest recent trailing rolling largest biggest
      highest lowest best worst age ages aged under_age day week month quarter year fiscal rank tier level
      phase step stage grade wave round`,
    numbered: `page item order invoice number line row option type class account accounts centre center plant
      site store warehouse dock gate route lane batch lot form net`,
    measure: "is are was were take takes took average averages averaged lasts lasted",
    frameAfter: `second seconds minute minutes hour hours day days week weeks month months quarter quarters year
      years yrs largest biggest highest lowest smallest best worst most least main leading latest am`,
    frame: `january february march april may june july august september october november december jan feb mar
      apr jun jul aug sep sept oct nov dec`,
    label: `figure figures fig table tables chart section sections note chapter chapters version versions release
      revision appendix annex exhibit clause clauses article articles paragraph paragraphs rule topic question
      indicator sdg scope code codes heading subheading gl_account ledger_account`,
    base: "per every in constant real",
    clock: "o'clock",
    threshold: "than exceed exceeds exceeded exceeding above below over under at_least at_most",
    other: "here_is here_are thanks_a_million",
  },
  fr: {
    numeral: `un|une deux trois quatre cinq six sept? huit neuf? dix onze douze treize quatorze
      quinze seize? dix-sept dix-huit dix-neuf vingt trente quarante cinquante soixante
      septante quatre-vingt|quatre-vingts|huitante nonante demi=0.5`,
    magnitude: `cent?|cents?=100 mille|millier|milliers=1e3 million|millions
      milliard|milliards|md|mds billion|billions`,
    percent: `pour_cent pourcent pourcents pour-cent point_de_pourcentage points_de_pourcentage
      pour_mille=1000 points_de_base=10000`,
    currency: `euro euros dollar dollars franc francs livres_sterling dirham dirhams dinar dinars
      centimes=0.01 yens yuans roupies ariary`,
    link: "et ou à de d'",
    frameBefore: `dernier* dernière* premier* première* prochain* âge âgé* semaine trimestre année
      exercice étape`,
    numbered: "commande facture numéro le_compte du_compte au_compte usine entrepôt lot",
    measure: "est_de était_de dure durent prend prennent",
    frameAfter: `jour jours semaine* mois trimestre* an ans année* heure* premier* première* dernier*
      dernière* prochain* principa* meilleur* plus_grand* plus_gros* plus_important*`,
    frame: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    label: "tableau graphique chapitre paragraphe annexe loi décret",
    base: "pour par sur en",
    threshold:
      "plus_de moins_de supérieur_à supérieurs_à supérieures_à inférieur_à dépassé dépassent",
  },
  es: {
    numeral: `un|uno|una dos tres cuatro cinco seis siete ocho nueve diez once? doce? trece
      catorce quince? dieciséis diecisiete dieciocho diecinueve veinte|veinti treinta
      cuarenta cincuenta sesenta setenta ochenta noventa cien|ciento doscient* trescient*
      cuatrocient* quinient* seiscient* setecient* ochocient* novecient* veintiún=21
      veintidós=22 veintitrés=23 veintiséis=26 medio?=0.5`,
    magnitude: "mil millón|millon|millones millardo* billón|billones",
    percent: `por_ciento porciento por_cien punto_porcentual puntos_porcentuales
      puntos_básicos=10000`,
    currency: `euro euros dólar dólares dolares peso pesos soles bolívares bolivianos quetzales
      colones guaraníes lempiras córdobas libras_esterlinas yenes yuanes céntimos|centavos=0.01`,
    link: "y a al de",
    frameBefore: "últim* primer* próxim* edad semana año paso pedido factura número",
    frameAfter: `día días semana* mes meses año años hora horas principales mayores mejores peores
      primer* últim*`,
    frame: `enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre
      diciembre de_enero de_febrero de_marzo de_abril de_mayo de_junio de_julio de_agosto
      de_septiembre de_octubre de_noviembre de_diciembre`,
    label: "figura tabla cuadro gráfico versión sección capítulo artículo nota anexo ley decreto",
    base: "por cada",
    threshold: "más_de menos_de superior_a superiores_a superan superó",
  },
  pt: {
    numeral: `um|uma dois|duas três quatro cinco seis sete oito nove? dez onze doze? treze
      catorze|quatorze quinze dezesseis|dezasseis dezessete|dezassete dezoito
      dezenove|dezanove vinte trinta quarenta cinquenta sessenta setenta oitenta noventa
      cem|cento? duzent* trezent* quatrocent* quinhent* seiscent* setecent* oitocent*
      novecent* meio?=0.5`,
    magnitude: "mil|milhares milhão|milhões bilhão|bilhões trilhão|trilhões|bilião|biliões",
    shortMagnitude: "mi=1e6 bi",
    percent: "por_cento porcento ponto_percentual pontos_percentuais",
    currency: "euro euros dólar dólares reais kwanzas meticais centavos=0.01",
    link: "e a aos e_os de",
    frameBefore: "idade* etapa fatura",
    frameAfter: "dia dias mês ano anos principais maiores melhores piores",
    frame: `janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
      de_janeiro de_fevereiro de_março de_maio de_junho de_julho de_setembro de_outubro
      de_novembro de_dezembro`,
    label: "tabela quadro versão seção secção artigo lei decreto portaria",
    base: "em",
    threshold: "mais_de acima_de abaixo_de",
  },
  it: {
    numeral: `un|uno|una due? tre|tré quattro cinque sei sette otto? nove? dieci undici dodici
      tredici quattordici quindici sedici diciassette diciotto diciannove venti trenta
      quaranta cinquanta sessanta settanta ottanta novanta ventuno=21 ventotto=28
      mezzo?=0.5`,
    magnitude: "cento?=100 mille|mila=1e3 milione|milioni miliardo|miliardi",
    percent: "per_cento percento punto_percentuale punti_percentuali",
    currency: "euro dollaro dollari sterline franchi centesimi=0.01",
    link: "e a al di",
    frameBefore: "ultim* primi prime prossim* età settimana ordine fattura",
    frameAfter: "giorn* settiman* mese mesi anno anni ore principali maggiori migliori",
    frame: "gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre",
    label: "tabella grafico versione sezione capitolo articolo legge",
    base: "ogni",
    threshold: "più_di meno_di oltre",
  },
  ca: {
    numeral: `un|una dos|dues? tres quatre cinc sis set vuit nou deu onze dotze tretze catorze
      quinze setze disset divuit dinou vint trenta quaranta cinquanta seixanta setanta
      vuitanta noranta`,
    magnitude: "mil milió|milions",
    percent: "per_cent punts_percentuals",
    currency: "euros dòlars",
    link: "i de d'",
    frameAfter: "dies mesos anys",
  },
  ro: {
    numeral: `un|unu|o doi|două trei patru cinci șase șapte opt nouă? zece unsprezece
      doisprezece|douăsprezece treisprezece paisprezece cincisprezece șaisprezece
      șaptesprezece optsprezece nouăsprezece douăzeci treizeci patruzeci cincizeci șaizeci
      șaptezeci optzeci nouăzeci`,
    magnitude: `sută|sute=100 mie|mii=1e3 milion|milioane miliard|miliarde|de_miliarde
      de_milioane=1e6 de_mii=1e3`,
    percent: "la_sută la_suta procent procente de_procente puncte_procentuale",
    currency: "lei leu de_lei euro de_euro dolari de_dolari",
    link: "și de",
    frameBefore: "primii primele",
    frameAfter: "zile de_zile săptămâni luni ani de_ani",
    frame: `ianuarie februarie martie aprilie iunie iulie septembrie octombrie noiembrie
      decembrie`,
    label: "tabelul versiunea",
    base: "la",
  },
  de: {
    numeral: `ein|eine|eins|einer|einem zwei drei vier fünf sechs sieben acht? neun zehn elf?
      zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig
      dreißig|dreissig vierzig fünfzig sechzig siebzig achtzig neunzig halbe?=0.5
      anderthalb=1.5`,
    magnitude: `hundert=100 tausend|tsd|tsd.=1e3 million|millionen|mio.
      milliarde|milliarden|mrd.|mia. billion|billionen|bio.`,
    percent: "prozent prozentpunkt* prozentig* v._h. promille=1000 basispunkt*=10000",
    currency: "euro dollar us-dollar franken schweizer_franken pfund cent|rappen=0.01",
    link: "und oder bis auf",
    frameBefore: `letzte* erste* nächste* vergangene* alter kw woche quartal schritt platz`,
    numbered: "bestellung rechnung auftrag beleg konto kostenstelle werk charge",
    measure: "beträgt betrug dauert dauerte liegt_bei lag_bei",
    frameAfter: `tag tage tagen woche* monat* quartal* jahr* halbjahr* stunde* größte* wichtigste*
      beste* umsatzstärkste*`,
    frame: "januar februar märz juni juli oktober dezember",
    label: "abbildung abb tabelle abschnitt kapitel artikel anhang absatz abs ziffer",
    base: "pro je",
    clock: "uhr",
    threshold: "über unter mehr_als weniger_als",
  },
  nl: {
    numeral: `een|één twee? drie vier vijf zes zeven acht? negen tien? elf? twaalf dertien
      veertien vijftien zestien zeventien achttien negentien twintig dertig veertig
      vijftig zestig zeventig tachtig negentig`,
    magnitude: "honderd=100 duizend=1e3 miljoen miljard biljoen",
    percent: "procent procentpunt* percent",
    currency: "euro dollar pond",
    link: "en ën tot",
    frameBefore: "laatste afgelopen eerste komende",
    frameAfter: "dagen weken maand* kwartaal jaar grootste belangrijkste",
    frame: "januari februari maart mei augustus",
    label: "figuur tabel versie",
    clock: "uur",
    threshold: "meer_dan minder_dan boven",
  },
  af: {
    numeral: "een twee? drie vier vyf ses sewe agt nege tien? elf? twaalf",
    magnitude: "duisend miljoen miljard",
    percent: "persent persentasiepunt*",
    currency: "rand",
    frameAfter: "dae maande",
  },
  sv: {
    numeral: `en|ett två tre fyra fem sex sju åtta nio tio elva? tolv tretton fjorton femton
      sexton sjutton arton nitton tjugo trettio fyrtio femtio sextio sjuttio åttio nittio`,
    magnitude: "hundra=100 tusen=1e3 miljon|miljoner|milj miljard|miljarder",
    percent: "procent procentenhet*",
    currency: "kronor krona",
    link: "och till",
    frameBefore: "senaste topp första vecka",
    frameAfter: "dagar veckor månad* år största",
    frame: "maj augusti",
    label: "figur tabell",
  },
  da: {
    numeral: `en|et to tre fire? fem seks? syv otte ni ti elleve tolv tretten fjorten femten
      seksten sytten atten nitten tyve tredive fyrre halvtreds tres? halvfjerds firs?
      halvfems`,
    magnitude: "hundrede=100 tusind|tusinde=1e3 millioner milliarder|mia",
    percent: "procent procentpoint*",
    currency: "kroner",
    link: "og til",
    frameBefore: "seneste sidste uge",
    frameAfter: "dage uger måned* største",
  },
  no: {
    numeral: `en|ett|én to tre fire? fem seks? sju|syv åtte ni ti elleve tolv tretten fjorten
      femten seksten sytten atten nitten tjue tretti førti femti seksti sytti åtti nitti`,
    magnitude: "hundre=100 tusen=1e3 millioner|mill milliarder",
    percent: "prosent prosentpoeng*",
    currency: "kroner",
    link: "og til",
    frameBefore: "siste uke",
    frameAfter: "dager uker",
  },
  is: {
    magnitude: "þúsund* milljón* milljarð*",
    percent: "prósent*",
    currency: "krón*",
  },
  fi: {
    numeral: "yksi kaksi kolme neljä viisi kuusi seitsemän kahdeksan yhdeksän kymmenen|toista?",
    magnitude: `kymmentä=10 sata?|sataa?=100 tuhat|tuhatta|tuhanne*=1e3 miljoona*|miljoonia|milj.
      miljardi*`,
    percent: "prosentti prosenttia prosentin prosenttiin prosentilla prosentista prosenttiyksik*",
    currency: "euro euroa euron euroon eurolla eurosta dollari*",
    frameBefore: "viimeis* viime viikko",
    frameAfter: `päivä* viikko* viikon kuukau* vuotta vuoden suurin* tammikuu* helmikuu* maaliskuu*
      huhtikuu* toukokuu* kesäkuu* heinäkuu* elokuu* syyskuu* lokakuu* marraskuu*
      joulukuu*`,
    label: "kuva kuvio taulukko versio klo",
  },
  ga: {
    magnitude: "milliún billiún",
    percent: "faoin_gcéad",
  },
  cy: {
    magnitude: "miliwn=1e6 biliwn",
    percent: "y_cant",
  },
  eu: {
    magnitude: "milioi*=1e6",
    percentBefore: "ehuneko",
  },
};
