mod boards;
mod positions;
