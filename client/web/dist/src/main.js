export * from '../assets/main-3AVYBCQZ.js';
