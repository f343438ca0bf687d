import type { WordTable } from "./table.ts";

/** Signs, codes and abbreviations that text in any language uses. */
export const SHARED: WordTable = {
  percent: "% ٪ ﹪ pct pp p.p. ppt ppts pts %p ‰|؉=1000 ‱|bp|bps=10000",
  percentBefore: "% ٪ ‰=1000",
  // ISO 4217 codes that are also words or common acronyms, such as ALL, TOP and CUP, are left out.
  currencyAround: `$ ﹩ € £ ￡ ¥ ￥ ₹ ₩ ￦ ₽ ₺ ₪ ₫ ₦ ₱ ₴ ₸ ₮ ₭ ₲ ₵ ₡ ₼ ₾ ₨ ₿ ฿ ៛ ৳ ֏ ؋ ﷼ ¢=0.01 ௹ ૱
    US$ U$S A$ AU$ C$ CA$ HK$ NZ$ S$ R$ MX$ NT$ RD$ E£ GH₵ GH¢ CN¥ JP¥ $US $CA S/ S/.
    rs rs. rp rp. RM ksh ksh. kshs kshs. tsh tshs ush Sh Shs Tk Tk. kr kr. Fr. SFr. Bs. Php fcfa cfa f_cfa rmb
    usd eur gbp jpy cny inr chf AED AFN ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN
    BWP BYN BZD CAD CDF CLP COP CRC CZK DJF DKK DOP DZD EGP ETB FJD GEL GHS GMD GNF GTQ GYD HKD HNL HRK HTG HUF
    IDR ILS IQD IRR ISK JMD JOD KES KGS KHR KMF KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT
    MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NIS NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF
    SAR SCR SEK SGD SLE SRD SYP SZL THB TJS TMT TND TRY TTD TWD TZS UAH UGX UYU UZS VES VND XAF XCD XOF XPF YER
    ZAR ZMW ZWG BTC`,
  currencyBefore: "R N",
  currency: "AMD",
  coin: "p|c=0.01",
  magnitude:
    "TEUR|TCHF|TUSD|KEUR|KUSD|KSEK|TSEK|tkr=1e3 MEUR|MUSD|MSEK|MNOK|MDKK|mkr|mnkr|mdp|mdd=1e6 mdkr=1e9 mn|mln|mio|mil.|mill.=1e6 bn|bln|mrd|mld=1e9 tn|trn=1e12",
  shortMagnitude: "k=1e3 M|MM=1e6 B=1e9",
  moneyMagnitude: "m|mm|mil=1e6 b|bil=1e9 t=1e12 T=1e3 L=1e5",
  label: `§ № nº n° no. nr v ver id iso iec ifrs ias asc asu gaap sku po rfc ieee din sox tls http python windows
    industry basel web gpt covid`,
  frameBefore: "top q fy cy h s&p ftse fortune nasdaq nikkei dax cac",
  clock: "a.m. p.m. pm utc gmt cet",
  other: "%_CI %_confidence m_rolling m_trailing m_moving m_euribor m_sofr",
};
