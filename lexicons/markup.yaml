# The words that an export's markup is known by. They hold for every pack, and are no classes.

# A line that is a page number: its letters in lower case, with `#` for each number.
page_numbers: [
  "page#", "page##", "page#of#", "pg#", "pg#of#", "p#of#", "continuedonpage#", "continuedfrompage#",
  "página#", "página##", "página#de#", "pagina#", "pagina##", "pagina#de#", "pág#", "pág##", "pág#de#", "pag#de#",
  "hoja#", "hoja##", "hoja#de#", "page#sur#", "page#de#", "p#sur#",
  "第#页", "第##页", "第#页共#页", "共#页第#页", "页码#", "页码##", "第#頁", "第##頁", "第#頁共#頁", "共#頁第#頁", "頁碼#", "頁碼##",
  "صفحة#", "صفحة##", "صفحة#من#", "الصفحة#", "الصفحة##", "الصفحة#من#", "صفحةرقم#", "صفحه#", "صفحه#من#", "ص#من#"]

# Starts of words that are no start of a word without their first letter, so that a backslash before them is a slash:
# `vomiting\nausea`. One that ends with a space is a whole word.
after_backslash: [nausea, nausé, numbness, "night ", "neck ", negativ, "normal ", "not ", "nor ", "non ", nodul, nasal, nerve,
  redness, rigor, rhonchi, rales, "rubs ", tenderness, tingling, tremor]

# The first word of a de-identifier's tag, such as `<PERSON>` or `<DATE_TIME>`.
placeholders: [PERSON, NAME, PATIENT, DOCTOR, HOSPITAL, ORGANIZATION, LOCATION, ADDRESS, CITY, DATE, AGE, ID, MRN, PHONE,
  EMAIL, URL, PHI, REDACTED]
