//! The page's colours for an owner's accent. Each is moved towards black or white until text stays readable.

use std::fmt;

/// WCAG 2's least contrast for ordinary text, at level AA.
const LEAST_CONTRAST: f64 = 4.5;
/// The share of the background in the pale form of the accent.
const TINT_PERCENT: u32 = 89;
const BLACK: Colour = Colour([0x00; 3]);
const WHITE: Colour = Colour([0xff; 3]);
/// Of `--paper` and `--raised` in `page/style.css`, the one with less contrast, in each theme.
const LIGHT_BACKGROUND: Colour = Colour([0xfb, 0xf8, 0xf1]);
const DARK_BACKGROUND: Colour = Colour([0x23, 0x26, 0x2b]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour([u8; 3]);

/// The accent in one theme.
pub(super) struct Theme {
    pub accent: Colour,
    on_accent: Colour,
    tint: Colour,
}

impl Colour {
    /// Reads `#rrggbb` or `#rgb`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
        match digits.collect::<Option<Vec<_>>>()?[..] {
            [red, green, blue] => Some(Self([red, green, blue].map(|digit| digit * 0x11))),
            [a, b, c, d, e, f] => Some(Self([a << 4 | b, c << 4 | d, e << 4 | f])),
            _ => None,
        }
    }

    pub fn light(self) -> Theme {
        self.theme(LIGHT_BACKGROUND, BLACK, WHITE)
    }

    fn dark(self) -> Theme {
        self.theme(DARK_BACKGROUND, WHITE, BLACK)
    }

    /// A style sheet that sets the variables at the top of `page/style.css`.
    pub fn style_sheet(self) -> String {
        let rules = [("light", self.light()), ("dark", self.dark())].map(|(name, Theme { accent, on_accent, tint })| {
            format!("  --accent-{name}: {accent};\n  --on-accent-{name}: {on_accent};\n  --tint-{name}: {tint};\n")
        });
        format!(":root {{\n{}}}\n", rules.concat())
    }

    fn theme(self, background: Self, ink: Self, on_accent: Self) -> Theme {
        let tint = self.mixed(background, TINT_PERCENT);
        let is_readable =
            |colour: &Self| [background, tint].iter().all(|&under| colour.contrast(under) >= LEAST_CONTRAST);
        let accent = (0..100).map(|percent| self.mixed(ink, percent)).find(is_readable).unwrap_or(ink);
        Theme { accent, on_accent, tint }
    }

    fn mixed(self, other: Self, percent: u32) -> Self {
        let mix =
            |at: usize| (u32::from(self.0[at]) * (100 - percent) + u32::from(other.0[at]) * percent) / 100;
        Self([0, 1, 2].map(|at| mix(at) as u8))
    }

    /// The contrast ratio, as WCAG 2 defines it.
    fn contrast(self, other: Self) -> f64 {
        let [one, other] = [self, other].map(|colour| {
            let [red, green, blue] = colour.0.map(|channel| match f64::from(channel) / 255.0 {
                value @ ..=0.04045 => value / 12.92,
                value => ((value + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        one.max(other) / one.min(other)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_readable_with_any_accent_in_both_themes() {
        assert!((Colour::parse("#767676").unwrap().contrast(WHITE) - 4.54).abs() < 0.01);
        // The page's --paper, --raised and --soft.
        let [light, dark] =
            [["#fbf8f1", "#ffffff", "#5f584a"], ["#17191c", "#23262b", "#b0aca3"]].map(|colours| {
                assert!(colours.iter().all(|colour| include_str!("../../page/style.css").contains(colour)));
                colours.map(|colour| Colour::parse(colour).unwrap())
            });
        for chosen in (0..0x1000).map(|number| Colour::parse(&format!("#{number:03x}")).unwrap()) {
            for (Theme { accent, on_accent, tint }, [paper, raised, soft]) in
                [(chosen.light(), light), (chosen.dark(), dark)]
            {
                for (text, under) in
                    [(accent, paper), (accent, raised), (accent, tint), (on_accent, accent), (soft, tint)]
                {
                    assert!(text.contrast(under) >= 4.5, "{text} on {under} for {chosen}");
                }
            }
        }
    }

    #[test]
    fn an_accent_that_is_readable_already_is_kept() {
        assert_eq!(Colour::parse("#B3261E").unwrap().light().accent.to_string(), "#b3261e");
    }
}
