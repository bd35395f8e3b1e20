//! Reads the dates of notes, as spreadsheets, databases and data frames export them.

use std::str::FromStr;
use std::sync::LazyLock;

use jiff::civil::{Date, DateTime, Time};
use jiff::fmt::strtime;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use regex::Regex;

use crate::Error;
use crate::formats::Problem;
use crate::formats::problem::Flaw;

const UNREADABLE: &str = "is no date with a day, a month and a year, such as 2024-03-15, 15/03/2024 or 15 Mar 2024";

/// The order of the numbers in a date such as `01/02/03`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum DateOrder {
    /// Day, month, year
    Dmy,
    /// Month, day, year
    Mdy,
    /// Year, month, day
    Ymd,
}

impl FromStr for DateOrder {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = [("dmy", Self::Dmy), ("mdy", Self::Mdy), ("ymd", Self::Ymd)];
        let found = known.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, order)| order).ok_or_else(|| Error::unknown("date order", name, known.map(|(own, _)| own)))
    }
}

/// When a note was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct When {
    /// In UTC, if it has an offset.
    pub moment: DateTime,
    /// As it is written.
    pub date: Date,
}

/// A date with the day first, and with the month first. Most are the same both ways, and some can be only one.
pub(super) type Readings = [Option<When>; 2];

/// The error completes a sentence whose subject is the cell. It does not quote it, as a date helps to identify a patient.
pub(super) fn read(cell: &str, order: Option<DateOrder>) -> Result<Readings, String> {
    static CLOCK: LazyLock<Regex> = LazyLock::new(|| {
        let clock = r"([0-9]{1,2})[:.]([0-9]{2})(?:[:.]([0-9]{2})(?:[.,:][0-9]+)?)?\s*(?:([ap])\.?\s?m\.?)?";
        // A zone's name is often ambiguous, so only an offset moves a time.
        let zone = r"(?:\s*[a-z]{1,4})?\s*(?:([+-][0-9]{2}):?([0-9]{2})?)?";
        Regex::new(&format!(r"(?i)(?:T|:|\sat\s|\s){clock}{zone}$")).expect("the pattern is valid")
    });
    // A data frame writes a column of whole numbers with gaps as floats.
    let number = cell.strip_suffix(".0").unwrap_or(cell);
    if number.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok([Some(compact(number)?); 2]);
    } else if cell.parse::<f64>().is_ok() {
        return Err(day_count());
    }
    let (date, time, offset) = match CLOCK.captures(cell) {
        Some(found) => {
            let (time, offset) = clock(&found).ok_or("has a time of day that does not exist")?;
            (&cell[..found.get_match().start()], time, offset)
        }
        None => (cell, Time::midnight(), SignedDuration::ZERO),
    };
    let when = |date: Date| Some(When { moment: date.to_datetime(time).checked_sub(offset).ok()?, date });
    match dates(date, order)?.map(|date| date.and_then(when)) {
        [None, None] if order.is_some() => Err(format!("{UNREADABLE}, in the order that --date-order gives")),
        [None, None] => Err(UNREADABLE.to_owned()),
        readings => Ok(readings),
    }
}

fn day_count() -> String {
    "is a count of days, which Excel, SAS and R each start elsewhere; export the column as dates".to_owned()
}

/// Digits alone: `20240315`, with a time as HL7 has it, or the seconds or milliseconds since 1970 that pandas writes.
fn compact(digits: &str) -> Result<When, String> {
    let written = (matches!(digits.len(), 8 | 10 | 12 | 14) && matches!(&digits[..2], "19" | "20" | "21" | "22"))
        .then(|| DateTime::strptime("%Y%m%d%H%M%S", format!("{digits:0<14}")).ok());
    let counted = || match (digits.len(), digits.parse().ok()?) {
        (9 | 10, seconds) => Timestamp::from_second(seconds).ok(),
        (12 | 13, milliseconds) => Timestamp::from_millisecond(milliseconds).ok(),
        _ => None,
    };
    match written.unwrap_or_else(|| counted().map(|since| Offset::UTC.to_datetime(since))) {
        Some(moment) => Ok(When { moment, date: moment.date() }),
        None if digits.len() == 5 => Err(day_count()),
        None => Err(UNREADABLE.to_owned()),
    }
}

fn clock(found: &regex::Captures<'_>) -> Option<(Time, SignedDuration)> {
    let part = |number: usize, missing| found.get(number).map_or(missing, |part| part.as_str());
    let clock = format!("{}:{}:{}", &found[1], &found[2], part(3, "00"));
    let time = match found.get(4) {
        Some(half) => Time::strptime("%I:%M:%S%p", format!("{clock}{}M", half.as_str())),
        None => Time::strptime("%H:%M:%S", clock),
    };
    let offset = strtime::parse("%z", [part(5, "+00"), part(6, "00")].concat()).ok()?.offset()?;
    Some((time.ok()?, SignedDuration::from_secs(offset.seconds().into())))
}

/// Chooses a format by the shape of the three parts, so that no part is read as another.
fn dates(text: &str, order: Option<DateOrder>) -> Result<[Option<Date>; 2], String> {
    static PART: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("([0-9]+)(?:st|nd|rd|th)?|([A-Za-z]+)").expect("the pattern is valid"));
    let mut parts: Vec<&str> = PART.captures_iter(text).take(5).map(|part| part.extract::<1>().1[0]).collect();
    if parts.len() == 4 && ["%a", "%A"].into_iter().any(|weekday| strtime::parse(weekday, parts[0]).is_ok()) {
        parts.remove(0);
    }
    let shape = |part: &str| match part.len() {
        _ if part.starts_with(char::is_alphabetic) => 'M',
        1 | 2 => 'n',
        4 => 'Y',
        _ => '?',
    };
    let formats = match (&*parts.iter().map(|part| shape(part)).collect::<String>(), order) {
        ("Ynn", _) => ["%Y %m %d"; 2],
        ("YMn", _) => ["%Y %b %d"; 2],
        ("nMY", _) => ["%d %b %Y"; 2],
        ("MnY", _) => ["%b %d %Y"; 2],
        ("nMn", Some(DateOrder::Ymd)) => ["%y %b %d"; 2],
        ("nMn", _) => ["%d %b %y"; 2],
        ("Mnn", _) => ["%b %d %y"; 2],
        ("nnY", None) => ["%d %m %Y", "%m %d %Y"],
        ("nnY", Some(DateOrder::Dmy)) => ["%d %m %Y"; 2],
        ("nnY", Some(DateOrder::Mdy)) => ["%m %d %Y"; 2],
        ("nnn", Some(DateOrder::Dmy)) => ["%d %m %y"; 2],
        ("nnn", Some(DateOrder::Mdy)) => ["%m %d %y"; 2],
        ("nnn", Some(DateOrder::Ymd)) => ["%y %m %d"; 2],
        ("nnn", None) => return Err("has a year of two digits; --date-order dmy, mdy or ymd says where".to_owned()),
        _ => return Ok([None; 2]),
    };
    // British spreadsheets shorten this one month to four letters.
    let text = parts.join(" ").to_lowercase().replace("sept ", "sep ");
    let parse =
        |format: &str| Date::strptime(format, &text).or_else(|_| Date::strptime(format.replace('b', "B"), &text));
    Ok(formats.map(|format| parse(format).ok()))
}

/// Finds out from the dates themselves whether the day or the month comes first.
#[derive(Debug, Default)]
pub(super) struct OrderCheck {
    /// The reading that the dates so far need.
    settled: Option<usize>,
    /// The line of the current input's first date that has two readings.
    open: Option<usize>,
    /// Whether the current input has a date with only one.
    shown: bool,
}

impl OrderCheck {
    pub fn add(&mut self, readings: Readings, line: usize) -> Result<(), Flaw> {
        if let [Some(one), Some(other)] = readings {
            self.open = self.open.or((one != other).then_some(line));
            return Ok(());
        }
        let needed = usize::from(readings[0].is_none());
        self.shown = true;
        if *self.settled.get_or_insert(needed) == needed {
            return Ok(());
        }
        let (own, earlier) = [("day", "month"), ("month", "day")][needed];
        Err(Flaw::at(line, format!("the date has the {own} first, and an earlier one the {earlier}; use one order")))
    }

    /// Ends an input. Two exports need not agree, so each must show its own order.
    pub fn end_input(&mut self, name: &str) -> Result<(), Problem> {
        const AMBIGUOUS: &str = "the date may have the day or the month first, and no other in this input shows which; \
                                 give --date-order dmy or mdy";
        let shown = std::mem::take(&mut self.shown);
        self.open.take().filter(|_| !shown).map_or(Ok(()), |line| Err(Flaw::at(line, AMBIGUOUS).of(name)))
    }

    /// The index of the reading that holds.
    pub fn reading(&self) -> usize {
        self.settled.unwrap_or(0)
    }
}
