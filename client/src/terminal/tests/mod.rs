//! The app with a scripted server and a virtual clock.

mod calls;
mod codex;
mod controls;
mod descent;
mod fixture;
mod hall_of_fame;
mod harness;
mod joining;
mod level;
mod lobby;
mod logbook;
mod menus;
mod screens;
mod second_press;
mod story;
mod walls;
