//! Stands in for the encoder in a build without the feature `neural`. Its types have no values, so the code that
//! would consult one compiles to nothing.

use std::convert::Infallible;
use std::marker::PhantomData;

use super::cues::{Candidate, Survey};
use super::scene::{Cue, LAYERS, Scene};
use super::status::Mention;
use super::vote::{LayerVotes, Vote};
use crate::{Error, Kind, Spans};

#[derive(Clone)]
pub(crate) enum Encoder {}

pub(crate) struct Advice<'a>(Infallible, PhantomData<&'a Encoder>);

impl Encoder {
    pub fn from_sections(_: [&[u8]; 3]) -> Option<Self> {
        None
    }

    pub fn sections(&self) -> [Vec<u8>; 3] {
        match *self {}
    }

    pub fn kinds(&self) -> std::iter::Empty<&String> {
        match *self {}
    }

    pub fn reads_all(&self, _: bool) -> bool {
        match *self {}
    }

    pub fn advise(&self, _: &str, _: &Survey, _: bool) -> Result<Advice<'_>, Error> {
        match *self {}
    }
}

impl Advice<'_> {
    pub fn unlisted(&self, _: &str, _: &Survey) -> Vec<(Kind, Spans)> {
        match self.0 {}
    }

    pub fn cue(&self, _: &Survey, _: &Candidate, _: &[&Candidate]) -> Option<Vote> {
        match self.0 {}
    }

    pub fn layers(&self, _: &Scene, _: &[&Cue]) -> Result<Vec<[Option<LayerVotes>; LAYERS.len()]>, Error> {
        match self.0 {}
    }

    pub fn hedge(&self, _: &Survey) -> Option<(Vote, usize)> {
        match self.0 {}
    }

    pub fn status(&self, _: &Scene, _: &Mention, _: Kind) -> Option<Vote> {
        match self.0 {}
    }
}
