export * from '../assets/main-EHXURNQJ.js';
