/**
 * The names of each month, as Intl writes them in: en de fr es pt it nl sv da pl tr id sw ar ru.
 * A test compares them with Intl, which is too slow to load in the middle of a run.
 */
export const MONTH_NAMES: string[] = [
  "january januar janvier enero janeiro gennaio januari styczeń stycznia ocak يناير январь января",
  "february februar février febrero fevereiro febbraio februari luty lutego şubat فبراير февраль февраля",
  "march märz mars marzo março maart marts marzec marca mart maret machi مارس март марта",
  "april avril abril aprile kwiecień kwietnia nisan aprili أبريل апрель апреля",
  "may mai mayo maio maggio mei maj maja mayıs مايو май мая",
  "june juni juin junio junho giugno czerwiec czerwca haziran يونيو июнь июня",
  "july juli juillet julio julho luglio lipiec lipca temmuz julai يوليو июль июля",
  "august août agosto augustus augusti sierpień sierpnia ağustos agustus agosti أغسطس август августа",
  "september septembre septiembre setembro settembre wrzesień września eylül septemba سبتمبر сентябрь сентября",
  "october oktober octobre octubre outubro ottobre październik października ekim oktoba أكتوبر октябрь октября",
  "november novembre noviembre novembro listopad listopada kasım novemba نوفمبر ноябрь ноября",
  "december dezember décembre diciembre dezembro dicembre grudzień grudnia aralık desember desemba ديسمبر декабрь декабря",
];
