//! Takes down what is drawn on a page: each glyph with its place, and where the pictures are.

use hayro_interpret::font::{Glyph as Shape, GlyphRun};
use hayro_interpret::hayro_cmap::{BfString, WritingMode};
use hayro_interpret::hayro_syntax::object::{self, Dict};
use hayro_interpret::kurbo::{BezPath, Point, Rect, Shape as _, Vec2};
use hayro_interpret::{BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, SoftMask};

/// The most glyphs on a page.
pub(super) const MAX: usize = 1_000_000;
/// The units of a glyph in the size of its font.
const EM: f64 = 1000.0;
/// The share of a page from which pictures may be a scan, and the share if there is no text in its body.
const PICTURE: f64 = 0.25;
const LONE_PICTURE: f64 = 0.04;
/// The share of a page's height, at its top and at its bottom, where a fax machine or a viewer stamps a scan.
const STAMPED: f64 = 0.1;
/// With this many curves and no text, a page has had its letters turned into drawings.
const OUTLINES: usize = 500;
/// The widest rule, in points, and the most that are heeded on a page.
const THIN: f64 = 3.0;
const MAX_RULES: usize = 4000;

pub(super) struct Glyph {
    /// Empty if the font does not say what it stands for.
    pub text: String,
    /// Where it starts on the baseline. The page's top left corner is 0.
    pub origin: Point,
    /// The unit vector along the baseline.
    pub direction: Vec2,
    pub width: f64,
    pub size: f64,
}

/// An upright line, such as the one between two cells of a table.
pub(super) struct Rule {
    pub x: f64,
    pub top: f64,
    pub bottom: f64,
}

pub(super) struct Canvas {
    sheet: Rect,
    pub glyphs: Vec<Glyph>,
    pub rules: Vec<Rule>,
    pictures: Vec<Rect>,
    curves: usize,
    /// For each open stretch of marked content: its first glyph, and the text that stands for its glyphs.
    marked: Vec<(usize, Option<String>)>,
}

impl Canvas {
    pub fn new(sheet: Rect) -> Self {
        Self { sheet, glyphs: Vec::new(), rules: Vec::new(), pictures: Vec::new(), curves: 0, marked: Vec::new() }
    }

    pub fn is_full(&self) -> bool {
        self.glyphs.len() > MAX
    }

    /// Whether much of the page is pictures with no text over them. After OCR a scan has that, as has a letterhead.
    pub fn may_be_scanned(&self) -> bool {
        let body = self.sheet.inflate(0.0, -STAMPED * self.sheet.height());
        let letters = self.glyphs.iter().filter(|glyph| !glyph.text.trim().is_empty());
        let places: Vec<_> = letters.clone().map(|glyph| glyph.origin).filter(|&at| body.contains(at)).collect();
        // Scanners may cut a page into strips, some of which are blank.
        let (mut bare, mut read) = (0.0, 0.0);
        for picture in self.pictures.iter().take(1000) {
            *(if places.iter().any(|&at| picture.contains(at)) { &mut read } else { &mut bare }) += picture.area();
        }
        bare += self.pictures.iter().skip(1000).map(Rect::area).sum::<f64>();
        let share = if places.is_empty() { LONE_PICTURE } else { PICTURE };
        let is_drawn = self.curves >= OUTLINES && letters.count() == 0;
        is_drawn || bare >= share * self.sheet.area() && read < PICTURE * self.sheet.area()
    }
}

impl Device<'_> for Canvas {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, '_>, props: DrawProps<'_>, _: &DrawMode) {
        for glyph in run.glyphs().iter().take((MAX + 1).saturating_sub(self.glyphs.len())) {
            let placed = props.transform * glyph.transform();
            let origin = placed * Point::ZERO;
            let (right, up) = (placed * Point::new(EM, 0.0) - origin, placed * Point::new(0.0, EM) - origin);
            let advance = match &**glyph {
                Shape::Outline(outline) => outline.advance_width(),
                Shape::Type3(drawn) => drawn.advance_width(),
            };
            let (along, width) = match run.writing_mode() {
                WritingMode::Horizontal => (right, advance.map_or(0.5, |own| f64::from(own) / EM) * right.hypot()),
                WritingMode::Vertical => (-up, up.hypot()),
            };
            let text = match glyph.as_unicode() {
                Some(BfString::Char(letter)) => letter.to_string(),
                Some(BfString::String(letters)) => letters,
                None => String::new(),
            };
            if along.hypot() > 0.0 {
                self.glyphs.push(Glyph { text, origin, direction: along.normalize(), width, size: up.hypot() });
            }
        }
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict<'_>>) {
        let actual = properties.and_then(|own| own.get::<object::String<'_>>("ActualText"));
        let decoded = actual.map(|text| encoding_rs::WINDOWS_1252.decode(text.as_bytes()).0.into_owned());
        self.marked.push((self.glyphs.len(), decoded));
    }

    fn end_marked_content(&mut self) {
        let Some((start, Some(text))) = self.marked.pop() else { return };
        let glyphs = self.glyphs.split_off(start.min(self.glyphs.len()));
        let along = |glyph: &Glyph| glyph.origin.to_vec2().dot(glyph.direction);
        let end = glyphs.iter().map(|glyph| along(glyph) + glyph.width).fold(f64::MIN, f64::max);
        // A mark may be set above or below its letter, so the widest glyph shows the baseline.
        let first = glyphs.iter().map(along).fold(f64::MAX, f64::min);
        let base = glyphs.into_iter().max_by(|one, other| one.width.total_cmp(&other.width));
        self.glyphs.extend(base.filter(|_| !text.is_empty()).map(|base| Glyph {
            origin: base.origin + base.direction * (first - along(&base)),
            width: end - first,
            text,
            ..base
        }));
    }

    fn draw_image(&mut self, image: Image<'_, '_>, props: ImageDrawProps<'_>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        self.pictures.push(props.transform.transform_rect_bbox(pixels).intersect(self.sheet));
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'_>, mode: &DrawMode) {
        self.curves += path.elements().len().saturating_sub(6);
        let pieces: Vec<_> = match mode {
            // The edge of a wide fill may be that of a highlighted word.
            DrawMode::Fill(_) => vec![path.bounding_box()],
            _ => path.segments().map(|segment| segment.bounding_box()).collect(),
        };
        let placed = pieces.into_iter().map(|piece| props.transform.transform_rect_bbox(piece));
        let upright = placed.filter(|own| own.width() <= THIN && own.height() > THIN);
        let rules = upright.map(|own| Rule { x: own.center().x, top: own.y0, bottom: own.y1 });
        self.rules.extend(rules.take(MAX_RULES - self.rules.len()));
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'_>>, _: BlendMode, _: bool, _: bool) {}
    fn pop_transparency_group(&mut self) {}
}
