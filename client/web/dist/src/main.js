export * from '../assets/main-P23AFOWW.js';
