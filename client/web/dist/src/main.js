export * from '../assets/main-4O2242H6.js';
