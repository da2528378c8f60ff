//! The app with a scripted server and a virtual clock.

mod codex;
mod controls;
mod fixture;
mod hall_of_fame;
mod harness;
mod joining;
mod level;
mod lobby;
mod menus;
mod screens;
mod second_press;
mod walls;
