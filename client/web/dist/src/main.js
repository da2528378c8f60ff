export * from '../assets/main-EMERCRJA.js';
