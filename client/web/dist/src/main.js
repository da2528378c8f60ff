export * from '../assets/main-TDFNWREK.js';
