//! From a file's bytes to pixels. On the web, the browser does this.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::picture::{PictureError, Screenshot};

pub fn decode(bytes: &[u8]) -> Result<Screenshot, PictureError> {
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let reader =
        ImageReader::with_format(Cursor::new(bytes), format.ok_or(PictureError::UnknownKind)?);
    let damaged = |_: ImageError| PictureError::Damaged;
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Screenshot::check_size(width, height)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(Screenshot::from_rgba(image.width(), &image.into_rgba8()))
}
