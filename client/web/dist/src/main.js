export * from '../assets/main-ZLQT5KZQ.js';
