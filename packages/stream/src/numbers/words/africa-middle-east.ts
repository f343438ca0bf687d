import type { WordTable } from "./table.ts";

export const AFRICAN_AND_MIDDLE_EASTERN: Record<string, WordTable> = {
  ar: {
    numeral: `واحد|أحد|إحدى اثنان|اثنين|اثنا|اثني|اثنتا|اثنتي ثلاثة|ثلاث أربعة|أربع خمسة|خمس
      ستة|ست سبعة|سبع ثمانية|ثماني تسعة|تسع عشرة|عشر عشرون|عشرين=20 ثلاثون|ثلاثين
      أربعون|أربعين خمسون|خمسين ستون|ستين سبعون|سبعين ثمانون|ثمانين تسعون|تسعين
      مئتان|مئتي|مائتي|مئتين|مائتين=200 نصف=0.5 ألفان|ألفي|ألفين=2e3
      مليونان|مليوني|مليونين=2e6 ملياري|مليارين=2e9`,
    magnitude: "مئة|مائة=100 ألف|ألفا|آلاف=1e3 مليون*|ملايين مليار*|بليون* تريليون*|ترليون*",
    percent: `في_المئة في_المائة في_المية فى_المئه بالمئة بالمائة بالمية فيالمئة فيالمائة
      من_المائة نقطة_مئوية نقاط_مئوية في_الألف|بالألف=1000`,
    currency: `دولار* ريال* درهم* دراهم دينار* دنانير جنيه* يورو ليرة ليرات شيكل* شيقل روبية يوان
      ين فرنك*`,
    currencyAround: "ر.س د.إ د.ك ج.م ر.ق د.ب ر.ع د.أ د.ت د.ج د.م ل.ل ل.س د.ع",
    link: "و إلى",
    frameBefore: "آخر أول أفضل أكبر أعلى أهم أبرز سن عمر أعمار* الربع الأسبوع الخطوة",
    frameAfter: `يوم* أيام أسبوع* أسابيع شهر* أشهر شهور سنة سنوات عام* أعوام ساعة ساعات الماضية
      الأخيرة الأوائل`,
    frame: "يناير فبراير مارس أبريل مايو يونيو يوليو أغسطس سبتمبر أكتوبر نوفمبر ديسمبر",
    label: "الشكل شكل الجدول جدول رقم الإصدار المادة",
    base: "لكل كل",
    threshold: "أكثر_من أقل_من",
  },
  fa: {
    numeral: `یک دو سه چهار پنج شش هفت هشت نه ده یازده دوازده سیزده چهارده پانزده شانزده هفده هجده
      نوزده بیست سی چهل پنجاه شصت هفتاد هشتاد نود صد دویست سیصد چهارصد پانصد`,
    magnitude: "هزار میلیون* میلیارد* تریلیون* همت=1e12",
    percent: "درصد* در_صد واحد_درصد",
    currency: "تومان* ریال* دلار* یورو* افغانی",
    link: "و تا",
    frameBefore: "سال",
    frameAfter: "روز هفته ماه* سال* برتر",
    label: "نمودار نسخه",
    base: "هر",
  },
  ur: {
    numeral: "ایک دو تین چار پانچ چھ سات آٹھ نو دس گیارہ بارہ پندرہ=15 بیس=20 تیس چالیس پچاس",
    magnitude: "سو=100 ہزار=1e3 لاکھ=1e5 کروڑ=1e7 ارب=1e9 کھرب=1e11 ملین=1e6 بلین",
    percent: "فیصد فی_صد",
    currency: "روپے روپیہ روپوں ڈالر*",
    frameBefore: "پچھلے گزشتہ ٹاپ سرفہرست",
    frameAfter: "دن دنوں ہفت* مہین* ماہ",
    base: "فی",
  },
  ps: {
    percent: "سلنه فیصده",
  },
  he: {
    numeral: `אחד|אחת שניים|שתיים|שני?|שתי|שנים? שלושה|שלוש ארבעה|ארבע חמישה|חמש שישה|שש שבעה|שבע
      שמונה תשעה|תשע עשרה|עשר עשרים=20 שלושים ארבעים חמישים שישים שבעים שמונים תשעים מאה
      מאתיים חצי=0.5`,
    magnitude: "מאות=100 אלף|אלפים|אלפי=1e3 מיליון|מליון|מיליוני* מיליארד* טריליון",
    percent: "אחוז אחוזים נקודות_אחוז נקודת_אחוז",
    currency: "שקל שקלים דולר דולרים יורו אירו",
    currencyAround: "ש״ח",
    link: "ו עד",
    frameBefore: "גיל גילאי רבעון שבוע טופ",
    frameAfter: `ימים הימים שבועות השבועות חודשים החודשים שנים השנים שעות ינואר פברואר מרץ אפריל מאי
      יוני יולי אוגוסט ספטמבר אוקטובר נובמבר דצמבר`,
    label: "איור טבלה תרשים גרסה סעיף",
    base: "לכל",
  },
  sw: {
    numeral: `moja mbili tatu nne tano sita saba nane tisa kumi ishirini=20 thelathini arobaini
      hamsini sitini sabini themanini tisini mia`,
    magnitude: "milioni=1e6 bilioni trilioni",
    magnitudeBefore: "elfu milioni bilioni trilioni laki=1e5",
    percent: "asilimia",
    percentBefore: "asilimia asilimia_ya",
    currencyAround: "shilingi dola yuro",
    currencyBefore: `dola_za_marekani dola_za_kimarekani shilingi_za_kenya shilingi_za_tanzania pauni
      faranga`,
    link: "na hadi",
    frameBefore: "siku wiki miezi mwezi miaka mwaka umri_wa robo tarehe saa",
    frameAfter: "bora wakuu",
    frame: "machi aprili julai agosti septemba oktoba novemba desemba",
    label: "jedwali kielelezo mchoro toleo",
    base: "kila",
    threshold: "zaidi_ya chini_ya",
  },
  ha: {
    numeral: `ɗaya|daya? biyu uku huɗu|hudu biyar shida bakwai takwas tara? goma? ashirin=20
      talatin arba'in hamsin`,
    magnitudeBefore: "dubu miliyan biliyan tiriliyan",
    percent: `cikin_ɗari cikin_dari a_cikin_ɗari a_cikin_dari bisa_ɗari bisa_dari cikin_100
      a_cikin_100`,
    percentBefore: "kashi kaso",
    currencyAround: "naira dala dalar_amurka",
    link: "da zuwa",
    frameBefore: "shekar* watanni kwanaki manyan",
  },
  yo: {
    magnitude: "mílíọ̀nù|miliọnu|milionu=1e6 bílíọ̀nù|biliọnu|bilionu",
    magnitudeBefore: "ẹgbẹ̀rún|ẹgbẹrun|egberun mílíọ̀nù|miliọnu|milionu bílíọ̀nù|biliọnu|bilionu",
    percent: `nínú_ọgọ́rùn* ninu_ọgọrun* ninu_ogorun* nínú_ọgọ́run* ogorun ọgọrun
      nínú_ìdá_ọgọ́rùn*`,
    percentBefore: "ìdá ida ìpín",
    currencyAround: "náírà dọ́là dọla",
    frameBefore: "ọdún ọdun oṣù osu ọjọ́",
  },
  ig: {
    magnitudeBefore: "puku nde ijeri",
    percent: "pasent pasenti pasentị pacenti n'ime_narị",
    percentBefore: "pasent pasenti pasentị pacenti",
    currencyAround: "naịra dọla",
    frameBefore: "afọ ọnwa ụbọchị",
  },
  am: {
    magnitude: "ሺህ|ሺ ሚሊዮን*|ሚሊየን* ቢሊዮን*|ቢሊየን* ትሪሊዮን*",
    percent: "በመቶ* ከመቶ ፐርሰንት* ሚእታዊት",
    currency: "ዶላር* ዩሮ*",
    currencyAround: "ብር",
    frameAfter: "ቀን ቀናት ወር ወራት ዓመት ዓመታት",
  },
  om: {
    magnitudeBefore: "kuma miliyoona biliyoona",
    percentBefore: "dhibbeentaa dhibbantaa parsantii",
    currencyBefore: "qarshii birrii doolaara",
  },
  so: {
    magnitude: "milyan|malyan|milyuun=1e6 bilyan",
    percent: "boqolkiiba",
    percentBefore: "boqolkiiba boqolkiba",
    currency: "doolar shilin",
  },
  zu: {
    magnitudeBefore: "izinkulungwane izigidi|ezigidi|yizigidi izigidigidi",
    percent: "amaphesenti phesenti ipesenti",
    percentBefore: `amaphesenti amaphesenti_angu amaphesenti_angama ngamaphesenti_angu
      ngamaphesenti_angama iipesenti_ezingama`,
  },
  rw: {
    magnitudeBefore: "ibihumbi miliyoni miliyari",
    percent: "ku_ijana",
    currencyAround: "frw",
  },
  mg: {
    magnitude: "tapitrisa=1e6 miliara",
    percent: "isan-jato",
  },
};
