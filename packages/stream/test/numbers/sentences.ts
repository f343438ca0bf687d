// Model-written and model-labelled. Each language has claims, then text that only frames an answer.
export const SENTENCES = {
  en: [
    [
      "Freight came to a little over £3.1bn.",
      "Roughly forty-two percent of invoices were late.",
      "We saved a million dollars on packaging.",
      "Margins widened by 35 bps.",
      "The gap is USD 48k.",
      "A refill costs 99c.",
      "Returns fell by three percentage points.",
    ],
    [
      "Looking at your top 5 suppliers for Q3 2026, one moment.",
      "Deaths per 100,000 live births, 1990–2015",
      "Revenue in 2019 dollars",
      "Spend based on percent of total, FY2019 (%)",
      "Checking PO-4471 and ticket #123 against ISO 9001 in v1.2.3",
      "Figure 2.1 Trends in stunting, 2017-18",
      "What were the amounts (in $'000) on December 31,2019?",
    ],
  ],
  fr: [
    [
      "Les achats atteignent 4,2 M€ cette année.",
      "La hausse est de douze pour cent.",
      "Nous avons versé trois millions d’euros.",
      "Le taux recule de 2 points de pourcentage.",
    ],
    [
      "Voici un aperçu des 10 principaux fournisseurs au 1er juillet 2026.",
      "Décès pour 1 000 naissances vivantes",
    ],
  ],
  es: [
    [
      "El gasto subió un quince por ciento.",
      "Se facturaron 3 mil millones de pesos.",
      "Quedan S/ 450 por pagar.",
    ],
    ["Reviso los últimos 6 meses hasta el 3 de marzo de 2026.", "Tasa por cada 100.000 habitantes"],
  ],
  pt: [
    [
      "A receita foi de R$ 7 bi.",
      "Cerca de vinte e cinco por cento atrasaram.",
      "Gastámos 80 mil.",
    ],
    ["Vou buscar os 5 maiores clientes do 2º trimestre."],
  ],
  it: [
    [
      "La spesa è salita del dodici per cento.",
      "Abbiamo speso duemila euro.",
      "Il totale è di 9 miliardi.",
    ],
    ["Controllo i primi 10 fornitori degli ultimi 3 anni."],
  ],
  de: [
    [
      "Die Kosten stiegen um fünfundzwanzig Prozent.",
      "Das sind 4 Mio. Euro.",
      "Offen sind CHF 12’500.",
      "Ein 8-prozentiger Rückgang.",
    ],
    [
      "Ich prüfe das 3. Quartal bis zum 31.12.2026 um 14.30 Uhr.",
      "Ein Prozentsatz je 1.000 Einwohner",
    ],
  ],
  nl: [
    ["De omzet steeg met twaalf procent.", "Dat kost € 40,-.", "Ruim 3 miljoen is uitgegeven."],
    ["Ik bekijk de 10 grootste klanten van de afgelopen 12 maanden."],
  ],
  sv: [
    ["Kostnaden blev 45 mkr.", "Det är en ökning med 7 procent."],
    ["Här är de 5 största leverantörerna vecka 32."],
  ],
  da: [
    ["Vi brugte 300 kr. på fragt.", "Salget faldt 4 pct."],
    ["Jeg ser på de seneste 12 måneder."],
  ],
  no: [
    ["Omsetningen var 12 milliarder kroner.", "Andelen er tolv prosent."],
    ["Jeg henter tall for 2. kvartal 2026."],
  ],
  fi: [
    [
      "Myynti kasvoi 8 prosentilla.",
      "Kulut olivat 3 miljoonaa euroa.",
      "Kasvu oli kaksitoista prosenttia.",
    ],
    ["Haen 10 suurinta toimittajaa ajalta 1.1.–30.6.2026."],
  ],
  pl: [
    ["Wydatki wzrosły o 12 proc.", "Zapłacono 540 zł.", "To dwa miliony złotych."],
    ["Sprawdzam 5 największych dostawców z ostatnich 12 miesięcy."],
  ],
  cs: [
    ["Náklady činily 90 tisíc Kč.", "Tržby klesly o pět procent."],
    ["Hledám data k 31. 12. 2026."],
  ],
  ro: [
    ["Am plătit 250 de lei.", "Creșterea a fost de 9 la sută."],
    ["Verific primii 10 furnizori din ultimele 6 luni."],
  ],
  hu: [
    ["A költség 12 százalékkal nőtt.", "Összesen 5 millió forintot költöttünk."],
    ["Megnézem az elmúlt 12 hónap adatait 2026. július 1. óta."],
  ],
  el: [
    ["Οι δαπάνες έφτασαν τα 4 εκατ. ευρώ.", "Αύξηση δώδεκα τοις εκατό."],
    ["Ελέγχω τους 5 κορυφαίους προμηθευτές για το 2026."],
  ],
  ru: [
    [
      "Расходы выросли на 12 процентов.",
      "Мы потратили пять миллионов рублей.",
      "Остаток — 300 тыс. руб.",
    ],
    ["Смотрю топ-10 поставщиков за 3-й квартал 2026 г.", "Смертность на 100 000 населения"],
  ],
  uk: [["Витрати зросли на 7 відсотків.", "Сплачено 900 грн."], ["Перевіряю останні 12 місяців."]],
  bg: [["Ръстът е 6 на сто.", "Платени са 200 лв."], ["Проверявам последните 3 месеца."]],
  hr: [["Prodaja je pala 9 posto.", "Trošak je 2 milijuna eura."], ["Gledam 10 najvećih kupaca."]],
  tr: [
    [
      "Harcama %12 arttı.",
      "Oran yüzde on beşe çıktı.",
      "Toplam 3 milyon TL'dir.",
      "Payı yüzde 40'tır.",
    ],
    ["Son 12 ayın ilk 5 tedarikçisine bir bakıyorum."],
  ],
  ar: [
    [
      "ارتفع الإنفاق بنسبة ١٢٪.",
      "بلغت التكلفة 5 ملايين ريال.",
      "انخفضت المبيعات بنسبة عشرين بالمائة.",
      "دفعنا ٣٠٠ درهماً.",
    ],
    ["أراجع أكبر 5 موردين خلال آخر 12 شهرًا.", "الوفيات لكل 1000 مولود حي"],
  ],
  fa: [
    ["هزینه‌ها ۱۲ درصد افزایش یافت.", "فروش به دو میلیارد تومان رسید."],
    ["در حال بررسی ۱۲ ماه گذشته در سال ۱۴۰۴ هستم."],
  ],
  he: [
    ["ההוצאות עלו ב-12 אחוזים.", "שילמנו 400 ש״ח.", "מדובר בשלושה מיליון שקלים."],
    ["בודק את 12 החודשים האחרונים."],
  ],
  ur: [
    ["اخراجات میں 12 فیصد اضافہ ہوا۔", "کل 5 کروڑ روپے خرچ ہوئے۔"],
    ["پچھلے 6 مہینوں کا جائزہ لے رہا ہوں۔"],
  ],
  hi: [
    ["खर्च १२ प्रतिशत बढ़ा।", "कुल दो करोड़ रुपये खर्च हुए।", "बिक्री में 8 फीसदी की गिरावट आई।"],
    ["पिछले 12 महीनों के शीर्ष 5 विक्रेता देख रहा हूँ।"],
  ],
  bn: [["ব্যয় ১২ শতাংশ বেড়েছে।", "মোট ৫ কোটি টাকার পণ্য কেনা হয়েছে।"], ["গত ১২ মাসের তথ্য দেখছি।"]],
  mr: [["खर्च १२ टक्क्यांनी वाढला.", "एकूण ४ कोटींची खरेदी झाली."], ["मागील ६ महिन्यांचा आढावा घेत आहे."]],
  gu: [["ખર્ચ 12 ટકા વધ્યો.", "કુલ રૂ. 500 ચૂકવ્યા."], ["છેલ્લા 12 મહિનાની માહિતી જોઉં છું."]],
  ta: [["செலவு 12 சதவீதம் உயர்ந்தது.", "மொத்தம் ரூ.5 கோடி."], ["கடந்த 12 மாதங்களைப் பார்க்கிறேன்."]],
  te: [["ఖర్చు 12 శాతానికి చేరింది.", "మొత్తం 3 లక్షల రూపాయలు."], ["గత 6 నెలల వివరాలు చూస్తున్నాను."]],
  kn: [["ವೆಚ್ಚ ಶೇ.12ರಷ್ಟು ಹೆಚ್ಚಾಗಿದೆ.", "ಒಟ್ಟು 4 ಕೋಟಿ ಖರ್ಚಾಗಿದೆ."], ["ಕಳೆದ 12 ತಿಂಗಳ ಮಾಹಿತಿ."]],
  ml: [["ചെലവ് 12 ശതമാനം കൂടി.", "ആകെ 500 രൂപയാണ്."], ["കഴിഞ്ഞ 6 മാസത്തെ കണക്ക്."]],
  zh: [
    [
      "支出增长了百分之十二。",
      "总额为三千五百万元。",
      "收入达1.2亿美元。",
      "约三成订单延迟。",
      "下降了5个百分点。",
      "已支付５００元。",
    ],
    [
      "我来看一下2026年第3季度前10大供应商的Q3成本。",
      "单位：万元",
      "每10万人死亡率",
      "千万不要忘记，万一有问题十分麻烦。",
    ],
  ],
  ja: [
    ["売上は1億2000万円でした。", "約3割が遅延しています。", "費用は十二パーセント増えました。"],
    [
      "2026年7月1日から直近12か月の上位5社を確認します。",
      "売上高（百万円）",
      "人口10万人当たりの件数",
    ],
  ],
  ko: [
    [
      "지출이 12퍼센트 증가했습니다.",
      "총액은 3억 5천만 원입니다.",
      "비용은 오백만 원이었습니다.",
      "단가는 900원입니다.",
    ],
    [
      "최근 12개월 상위 5개 공급업체와 사원 구조를 확인합니다.",
      "제3조에 따른 2026년 3분기 원인 분석",
    ],
  ],
  th: [
    ["ค่าใช้จ่ายเพิ่มขึ้นร้อยละ ๑๒", "ยอดรวม 5 ล้านบาท", "จ่ายไปสองพันบาท"],
    ["กำลังดู 10 อันดับแรกในไตรมาส 3 ปี 2569"],
  ],
  vi: [
    ["Chi phí tăng 12 phần trăm.", "Tổng cộng hai tỷ đồng.", "Giá là 50.000đ."],
    ["Tôi đang xem 12 tháng gần nhất của năm 2026.", "Năm 2025 tỷ lệ giao hàng đúng hạn"],
  ],
  id: [
    ["Belanja naik dua belas persen.", "Totalnya Rp4,5 miliar.", "Sisa 300 ribu."],
    ["Saya memeriksa 6 bulan terakhir pada pukul 14.30."],
  ],
  ms: [["Kos meningkat 8 peratus.", "Jumlahnya RM250."], ["Menyemak 3 bulan lepas."]],
  tl: [
    ["Tumaas ng 12 porsiyento ang gastos.", "Umabot sa P500 milyon."],
    ["Tinitingnan ko ang nakaraang 6 na buwan."],
  ],
  sw: [
    [
      "Matumizi yaliongezeka kwa asilimia kumi na mbili.",
      "Jumla ni shilingi milioni 4.",
      "Watu elfu 30 walihudumiwa.",
    ],
    ["Asilimia ya watoto wa miezi 12-23, mwaka 2018", "Vifo kwa kila watoto 1,000"],
  ],
  ha: [
    ["Kuɗin ya ƙaru da kashi 12 cikin ɗari.", "An kashe naira miliyan 5."],
    ["Ina duba watanni 12 da suka wuce."],
  ],
  yo: [
    ["Ìnáwó lọ sókè ní ìdá 12 nínú ọgọ́rùn-ún.", "A ná mílíọ̀nù 5 náírà."],
    ["Mò ń wo oṣù 12 sẹ́yìn."],
  ],
  ig: [
    ["Mmefu rịrị elu site na pasent 12.", "E mefuru nde naira 5."],
    ["Ana m elele ọnwa 12 gara aga."],
  ],
  am: [["ወጪው በ12 በመቶ ጨምሯል።", "5 ሚሊዮን ብር ወጪ ተደርጓል።"], ["ያለፉትን 12 ወራት እየተመለከትኩ ነው።"]],
  my: [["ကုန်ကျစရိတ် ၁၂ ရာခိုင်နှုန်း တက်သည်။"], ["၂၀၂၆ ခုနှစ် အစီရင်ခံစာ"]],
  km: [["ចំណាយកើនឡើង ១២ ភាគរយ។"], ["របាយការណ៍ឆ្នាំ ២០២៦"]],
  ka: [["ხარჯი 12 პროცენტით გაიზარდა."], ["2026 წლის ანგარიში"]],
};
