export * from '../assets/main-7I5ICA4H.js';
