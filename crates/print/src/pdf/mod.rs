//! Writes pages to a PDF as they come, so a long book never holds more than one layout.

mod content;
mod font;

use crate::page::Page;
use crate::text::{Typesetter, clean};
use font::UsedFont;
use mots_engine::{Language, Result};
use pdf_writer::{Filter, Finish, Pdf, Rect, Ref, TextStr};

const CATALOG: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);

pub struct PdfWriter<'a> {
    file: File,
    fonts: Vec<UsedFont<'a>>,
    pages: Vec<Ref>,
    bookmarks: Vec<(String, Ref)>,
}

/// The objects written so far.
struct File {
    pdf: Pdf,
    next_id: Ref,
}

impl File {
    fn reserve(&mut self) -> Ref {
        self.next_id.bump()
    }

    /// Writes `data`, compressed. `describe` may add to the stream's dictionary.
    fn stream(&mut self, data: &[u8], describe: impl FnOnce(&mut pdf_writer::Stream)) -> Ref {
        // Higher levels take twice as long to save a tenth.
        const LEVEL: u8 = 3;
        let id = self.reserve();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(data, LEVEL);
        describe(self.pdf.stream(id, &packed).filter(Filter::FlateDecode));
        id
    }
}

impl<'a> PdfWriter<'a> {
    pub fn new(setter: &'a Typesetter<'a>) -> Self {
        Self {
            file: File { pdf: Pdf::new(), next_id: RESOURCES.next() },
            fonts: setter.faces().iter().enumerate().map(UsedFont::new).collect(),
            pages: Vec::new(),
            bookmarks: Vec::new(),
        }
    }

    pub fn add(&mut self, page: &Page) {
        let contents = self.file.stream(&content::draw(page, &mut self.fonts), |_| {});
        let id = self.file.reserve();
        (self.file.pdf.page(id))
            .parent(PAGE_TREE)
            .media_box(Rect::new(0.0, 0.0, page.width, page.height))
            .contents(contents)
            .pair(pdf_writer::Name(b"Resources"), RESOURCES);
        self.pages.push(id);
        self.bookmarks.extend(page.bookmark.iter().map(|name| (clean(name), id)));
    }

    pub fn finish(mut self, title: &str, language: Language) -> Result<Vec<u8>> {
        self.embed_fonts()?;
        let outline = self.write_outline();
        let info = self.file.reserve();
        let mut pdf = self.file.pdf;
        pdf.pages(PAGE_TREE).count(self.pages.len() as i32).kids(self.pages);
        pdf.document_info(info).title(TextStr(&clean(title))).producer(TextStr("@mots/engine"));
        let mut catalog = pdf.catalog(CATALOG);
        catalog.pages(PAGE_TREE).lang(TextStr(language.tag()));
        catalog.viewer_preferences().display_doc_title(true);
        if let Some(outline) = outline {
            catalog.outlines(outline);
        }
        catalog.finish();
        Ok(pdf.finish())
    }

    fn embed_fonts(&mut self) -> Result<()> {
        let mut embedded = Vec::new();
        for font in self.fonts.iter().filter(|font| font.is_used()) {
            embedded.push((font.resource_name(), font.embed(&mut self.file)?));
        }
        let mut resources: pdf_writer::writers::Resources =
            self.file.pdf.indirect(RESOURCES).start();
        resources.fonts().pairs(embedded);
        Ok(())
    }

    fn write_outline(&mut self) -> Option<Ref> {
        let ids: Vec<Ref> = self.bookmarks.iter().map(|_| self.file.reserve()).collect();
        let (&first, &last) = (ids.first()?, ids.last()?);
        let root = self.file.reserve();
        self.file.pdf.outline(root).first(first).last(last).count(ids.len() as i32);
        for (index, (name, page)) in self.bookmarks.iter().enumerate() {
            let mut item = self.file.pdf.outline_item(ids[index]);
            item.title(TextStr(name)).parent(root).dest().page(*page).fit();
            if index > 0 {
                item.prev(ids[index - 1]);
            }
            if let Some(&next) = ids.get(index + 1) {
                item.next(next);
            }
        }
        Some(root)
    }
}
