//! The page's files that carry a site's name, description, accent and icon.

use std::borrow::Cow;

use askama::filters::{Html, escape};
use serde_json::json;

use super::accent::Colour;
use crate::language::catalog::Catalog;

pub(super) const DEFAULT_NAME: &str = "Changeling";
const PAGE: &str = include_str!("../../page/index.html");
const DEFAULT_ICON: &str = include_str!("../../page/icon.svg");
/// The background of the default icon.
const DEFAULT_COLOUR: &str = "#1f7a5c";
const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// A file that is added to those of the page, or takes the place of one.
pub struct PageFile {
    /// Its name, which is also its address relative to the page.
    pub name: &'static str,
    /// Its bytes.
    pub content: Vec<u8>,
}

pub(super) struct Identity {
    pub name: String,
    pub description: Option<String>,
    /// Where the site is published, with a slash at its end.
    pub url: Option<String>,
    pub accent: Option<Colour>,
    pub icon: Option<Icon>,
}

pub(super) struct Icon {
    content: Vec<u8>,
    /// The width and height of a PNG. An SVG has none.
    pixels: Option<[u32; 2]>,
}

impl Icon {
    /// `None` unless it is a PNG or an SVG.
    pub fn new(content: Vec<u8>) -> Option<Self> {
        let number = |at: usize| Some(u32::from_be_bytes(*content.get(at..)?.first_chunk()?));
        let pixels = if content.starts_with(PNG_SIGNATURE) { Some([number(16)?, number(20)?]) } else { None };
        let is_svg = || str::from_utf8(&content).is_ok_and(|text| text.contains("<svg"));
        (pixels.is_some() || is_svg()).then_some(Self { content, pixels })
    }

    fn name(&self) -> &'static str {
        if self.pixels.is_some() { "icon.png" } else { "icon.svg" }
    }
}

impl Identity {
    pub fn files(mut self, catalog: &Catalog) -> Vec<PageFile> {
        if let (None, Some(accent)) = (&self.icon, self.accent) {
            let recoloured = DEFAULT_ICON.replace(DEFAULT_COLOUR, &accent.light().accent.to_string());
            self.icon = Icon::new(recoloured.into());
        }
        let description = self.description.take().unwrap_or_else(|| catalog.text("description", &self.name));
        let mut files = vec![
            PageFile { name: "index.html", content: self.page(catalog, &description).into() },
            PageFile { name: "manifest.json", content: self.manifest(catalog, &description).into() },
        ];
        files.extend(
            self.accent.map(|accent| PageFile { name: "accent.css", content: accent.style_sheet().into() }),
        );
        files.extend(self.icon.map(|icon| PageFile { name: icon.name(), content: icon.content }));
        files
    }

    /// Link previews run no script, so all of this is in the HTML itself.
    fn page(&self, catalog: &Catalog, description: &str) -> String {
        let (name, description) = (escaped(&self.name), escaped(description));
        let icon = self.icon.as_ref().map_or("icon.svg", Icon::name);
        let mut head = format!(
            r#"<title>{name}</title>
<meta name="application-name" content="{name}">
<meta name="description" content="{description}">
<meta property="og:type" content="website">
<meta property="og:title" content="{name}">
<meta property="og:description" content="{description}">
<link rel="icon" href="{icon}">
<link rel="manifest" href="manifest.json">
"#
        );
        // Home screens of iOS and link previews take no SVG.
        let bitmap = self.icon.as_ref().map_or(Some("icon-512.png"), |icon| icon.pixels.map(|_| icon.name()));
        if let Some(bitmap) = bitmap {
            // Some services show a preview's image only if its address is absolute.
            let url = escaped(self.url.as_deref().unwrap_or_default());
            head += &format!(
                "<link rel=\"apple-touch-icon\" href=\"{bitmap}\">\n<meta property=\"og:image\" content=\"{url}{bitmap}\">\n"
            );
        }
        if self.accent.is_some() {
            head += "<link rel=\"stylesheet\" href=\"accent.css\">\n";
        }
        let direction = escaped(&catalog.text("direction", &self.name));
        let lines = PAGE.lines().map(|line| match line.trim_start() {
            line if line.starts_with("<html") => {
                format!(r#"<html lang="{}" dir="{direction}">"#, escaped(&catalog.language)).into()
            }
            line if line.starts_with("<title>") => head.trim_end().into(),
            line if line.starts_with("<h1>") => {
                format!(r#"  <h1><img src="{icon}" alt="" width="26" height="26"><span>{name}</span></h1>"#)
                    .into()
            }
            _ => self.translated(line, catalog),
        });
        lines.collect::<Vec<Cow<'_, str>>>().join("\n") + "\n"
    }

    /// Replaces the few messages that the HTML holds, since they may be needed before the catalogue has come.
    fn translated<'a>(&self, line: &'a str, catalog: &Catalog) -> Cow<'a, str> {
        const MARK: &str = "data-text=\"";
        let translate = |piece: &str| {
            let ((id, _), (tag, rest)) = (piece.split_once('"')?, piece.split_once('>')?);
            let end = rest.find('<').filter(|&end| end > 0)?;
            Some(format!("{tag}>{}{}", escaped(&catalog.text(id, &self.name)), &rest[end..]))
        };
        let Some((start, marked)) = line.split_once(MARK) else { return line.into() };
        let pieces = marked.split(MARK).map(|piece| translate(piece).unwrap_or_else(|| piece.to_owned()));
        pieces.fold(start.to_owned(), |line, piece| line + MARK + &piece).into()
    }

    fn manifest(&self, catalog: &Catalog, description: &str) -> String {
        let icons = match &self.icon {
            Some(Icon { pixels: Some([width, height]), .. }) => {
                json!([{"src": "icon.png", "sizes": format!("{width}x{height}"), "type": "image/png"}])
            }
            Some(_) => json!([{"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"}]),
            None => json!([
                {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
                {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
                {"src": "icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
            ]),
        };
        let colour = self.accent.map_or(DEFAULT_COLOUR.to_owned(), |accent| accent.to_string());
        let manifest = json!({
            "name": self.name,
            "short_name": self.name,
            "description": description,
            "lang": catalog.language,
            "dir": catalog.text("direction", &self.name),
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": colour,
            "theme_color": colour,
            "icons": icons,
        });
        format!("{manifest:#}\n")
    }
}

fn escaped(text: &str) -> String {
    let Ok(escaped) = escape(text, Html);
    escaped.to_string()
}
